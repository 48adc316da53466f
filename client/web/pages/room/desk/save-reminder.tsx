import './save-reminder.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatCode } from '../../../../../shared/links/code.ts';
import type { RoomProps } from '../../../room/room-signals.ts';
import { LinkBox } from '../../../share/link-box.tsx';
import { privateLink } from '../../../share/private-link.tsx';
import { Button } from '../../../ui/button.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { download } from '../../../ui/download.ts';
import { needsSaving, setLinkSaved } from '../recovery.tsx';

/** It stays until the link is saved, and holds nothing up: a class may be waiting. */
export function SaveReminder({ live }: RoomProps): VNode | null {
  if (!needsSaving(live.room.code)) return null;
  return (
    <div class="save-reminder">
      <p>{t`Only this browser has the key to this class.`}</p>
      <DialogButton label={t`Save the recovery link`} heading={t`Save the recovery link`}>
        {() => <Saving live={live} />}
      </DialogButton>
    </div>
  );
}

/** No one can say that they have saved a link that they never took. */
function Saving({ live: { room } }: RoomProps): VNode {
  const [isTaken, setTaken] = useState(false);
  const url = privateLink(room.code, room.token, 'desk');

  function saveAsFile(): void {
    const code = formatCode(room.code);
    const text = [
      t`This link opens the teacher’s desk of the Hanoi Live class ${code}. Keep it to yourself.`,
      url,
      t`If the server’s address has changed, open its home page and paste the link into the box for a code.`,
    ].join('\n\n');
    const name = t({ message: 'hanoi-class', comment: 'The name of a file' });
    download(`${name}-${room.code}.txt`, new Blob([`${text}\n`], { type: 'text/plain;charset=utf-8' }));
    setTaken(true);
  }

  return (
    <>
      <p>{t`A browser can forget a class: Safari does after seven days without a visit. This link is then the only way back to your desk and its results.`}</p>
      <p class="reach-note">{t`Keep it to yourself, and off the projector: whoever opens it has your desk, and sees real names.`}</p>
      {url && <Button look={isTaken ? '' : 'primary'} onPress={saveAsFile}>{t`Download it as a file`}</Button>}
      <LinkBox url={url} label={t`Recovery link`} action={t`Copy`} compact onPress={() => setTaken(true)} />
      {isTaken && (
        <>
          <p role="status">{t`Put it where you will find it from another device, such as in an email to yourself.`}</p>
          <Button look="primary" onPress={() => setLinkSaved(room.code, true)}>{t`I have saved it`}</Button>
        </>
      )}
    </>
  );
}
