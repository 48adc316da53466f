import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copy, offerShareSheet } from '../../share/link-box.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/messages.tsx';

interface ShareResultProps {
  /** Undefined until its link is known. */
  readonly text: string | undefined;
  readonly look: string;
}

/** Opens a phone's share sheet, or else copies. The text is shown only if it has to be copied by hand. */
export function ShareResult({ text, look }: ShareResultProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [inSight, setInSight] = useState(false);

  async function share(): Promise<void> {
    if (!field.current || (await offerShareSheet({ text }))) return;
    const done = await copy(field.current);
    setInSight(!done);
    toast(
      done ? t`Copied. Paste it into a chat.` : t`This browser would not copy it. It is selected, for you to copy.`,
    );
  }

  return (
    <>
      <button type="button" class={`button ${look}`} disabled={!text} onClick={share}>
        <Icon name="share" />
        {t`Share`}
      </button>
      <textarea
        ref={field}
        class={inSight ? 'input' : 'unseen'}
        rows={4}
        tabIndex={inSight ? 0 : -1}
        aria-label={t`Your result, to share`}
        readOnly
        value={text ?? ''}
      />
    </>
  );
}
