import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { days, hasRecords, importDays, importRecords, records } from './memory.ts';
import { type FileFault, formatRecordsFile, MOST_FILE_BYTES, parseRecordsFile } from './records-file.ts';

const FAULTS: Readonly<Record<FileFault | 'unreadable', string>> = {
  foreign: t`That is not a file of Hanoi Live records. Choose one that Export made.`,
  damaged: t`That file is damaged. Export it again from the other browser.`,
  newer: t`That file is from a newer version of Hanoi Live, which this one cannot read.`,
  unreadable: t`That file could not be opened.`,
};

interface Outcome {
  readonly text: string;
  readonly isProblem: boolean;
}

/** Takes records to another browser, by way of a file. */
export function Transfer(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();

  async function take(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    setOutcome(undefined);
    setOutcome(await importFile(file));
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  }

  return (
    <div class="stack">
      <div class="row">
        {hasRecords.value && <Button onPress={exportFile}>{t`Export`}</Button>}
        <Button onPress={() => picker.current?.click()}>{t`Import`}</Button>
        <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      </div>
      <p class={outcome?.isProblem ? 'problem' : 'note'} role="status">
        {outcome?.text ?? t`A file takes your records to another browser. Importing keeps the better of each.`}
      </p>
    </div>
  );
}

function exportFile(): void {
  const name = t({ message: 'hanoi-records', comment: 'The name of a file.' });
  download(`${name}.json`, new Blob([formatRecordsFile(records.value, days.value)], { type: 'application/json' }));
}

async function importFile(file: File): Promise<Outcome> {
  const read =
    file.size > MOST_FILE_BYTES ? 'foreign' : await file.text().then(parseRecordsFile, () => 'unreadable' as const);
  if (typeof read === 'string')
    return { text: `${FAULTS[read]} ${t`Your records have not changed.`}`, isProblem: true };
  const { unread } = read;
  const changed = importRecords(read.practice) + importDays(read.daily);
  const text = plural(changed, {
    0: 'That file has nothing that is not here already.',
    one: 'Imported records for # puzzle.',
    other: 'Imported records for # puzzles.',
  });
  if (unread === 0) return { text, isProblem: false };
  const loss = plural(unread, {
    one: '# record in the file is damaged, and was left out.',
    other: '# records in the file are damaged, and were left out.',
  });
  return { text: `${text} ${loss}`, isProblem: true };
}
