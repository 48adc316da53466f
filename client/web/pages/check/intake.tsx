// The ways in: pasting, choosing files, and dropping them anywhere on the page.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/messages.tsx';
import { filesIn } from './dropped.ts';

/** A text box takes seconds to lay out more than this, so a longer paste is checked without being shown in it. */
const LONGEST_DRAFT = 100_000;

const EXAMPLE_MOVES = ['1AC', '2AB', '1CB', '3AC', '1BC', '2BC', '1CA'];
const EXAMPLE = [t`Enter number of disks: 3`, ...EXAMPLE_MOVES.map(exampleMove), ''].join('\n');

function exampleMove([disk = '', from = '', to = '']: string): string {
  return t({ message: `Move disk ${disk} from ${from} to ${to}`, context: 'what a program prints' });
}

interface IntakeProps {
  readonly heading: string;
  readonly draft: string;
  /** How many files are in the table that waits behind this. */
  readonly tableSize: number;
  onDraft(text: string): void;
  onText(text: string): void;
  onFiles(files: readonly File[]): void;
}

export function Intake({ heading, draft, tableSize, onDraft, onText, onFiles }: IntakeProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  function check(text: string): void {
    if (text.length <= LONGEST_DRAFT) onDraft(text);
    onText(text);
  }
  function askForText(): void {
    box.current?.focus();
    toast(t`Paste your program's output first.`);
  }
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= LONGEST_DRAFT) return;
    event.preventDefault();
    check(text);
  }
  return (
    <div class="check-intake stack">
      <h1>{heading}</h1>
      <p class="soft">
        {t`Paste what your program prints, just as it is: any wording, any language, moves or boards. You will see it played, up to the first thing that goes wrong.`}
      </p>
      <textarea
        ref={box}
        class="input"
        aria-label={t`Your program's output`}
        placeholder={[exampleMove('1AC'), exampleMove('2AB'), '…'].join('\n')}
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        value={draft}
        onInput={(event) => onDraft(event.currentTarget.value)}
        onPaste={paste}
      />
      <div class="row">
        <Button look="primary big" onPress={() => (draft.trim() ? check(draft) : askForText())}>
          {t`Check`}
        </Button>
        <FileButton label={t`Choose files`} onFiles={onFiles} />
        {draft === '' && (
          <Button look="quiet" onPress={() => check(EXAMPLE)}>
            {t`Try an example`}
          </Button>
        )}
      </div>
      <p class="note">
        {tableSize > 0
          ? plural(tableSize, {
              one: 'Your table of # file is kept, and files that you choose join it.',
              other: 'Your table of # files is kept, and files that you choose join it.',
            })
          : t`Teachers: drop a class's files, or their folder, here for a table and a CSV. Files stay on this device.`}
      </p>
    </div>
  );
}

export function FileButton({ label, onFiles }: { readonly label: string } & Pick<IntakeProps, 'onFiles'>): VNode {
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    onFiles([...(input.files ?? [])]);
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = '';
  }
  return (
    <>
      <Button onPress={() => picker.current?.click()}>{label}</Button>
      <input ref={picker} type="file" multiple hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

/** Returns whether files are being held over the page. */
export function useFileDrop(onFiles: IntakeProps['onFiles']): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const left = new AbortController();
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type !== 'drop') return;
      filesIn(event.dataTransfer).then(
        (files) => (files.length > 0 ? latest.current(files) : toast(t`There are no files in that folder.`)),
        () => toast(t`That folder could not be read. Try choosing its files.`),
      );
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, follow, { signal: left.signal });
    return () => left.abort();
  }, []);
  return isOver;
}
