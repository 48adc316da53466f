import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { RoomProps } from '../../room/room-signals.ts';
import { attempt } from '../../ui/messages.tsx';
import { Blanks } from '../../write/blanks.tsx';

/** The verdict is shown at once. The server comes to the same one, and that is what the teacher sees. */
export function OwnBlanks({ live }: RoomProps): VNode | null {
  const { room } = live;
  const { blanks, activityNumber } = live.state.value;
  if (!blanks) return null;
  return (
    <>
      <h1 class="unseen">{t`Write the recursion`}</h1>
      <Blanks
        language={blanks.language}
        start={live.me.value?.written?.answer}
        draftName={`${room.code} ${activityNumber} ${room.playerId}`}
        onRun={(answer) => attempt(room.class.submitBlanks(answer))}
        onHint={() => attempt(room.class.countHint())}
      />
    </>
  );
}
