import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomProps } from '../../../room/room-signals.ts';
import { attempt } from '../../../ui/messages.tsx';
import { useAnnouncement } from '../../../ui/use-announcement.ts';

export function RealName({ live, onDone }: RoomProps & { onDone?(): void }): VNode {
  const [typed, setTyped] = useState('');
  useAnnouncement(!onDone && t`Your teacher asks for your real name.`);
  function send(event: Event): void {
    event.preventDefault();
    attempt(live.room.class.giveRealName(typed).then(onDone));
  }
  return (
    <form class="real-name stack" onSubmit={send}>
      <h2>
        <label for="real-name">{t`What is your real name?`}</label>
      </h2>
      <p class="note">{t`Only your teacher will see it.`}</p>
      <input
        id="real-name"
        class="input"
        dir="auto"
        autocomplete="name"
        required
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button big primary">
        {t`Tell the teacher`}
      </button>
    </form>
  );
}
