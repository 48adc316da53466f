import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { RoomProps } from '../../room/room-signals.ts';
import { Button } from '../../ui/button.tsx';
import { attempt } from '../../ui/messages.tsx';
import { Blanks } from '../../write/blanks.tsx';
import { assignmentOf } from './work.ts';

export function BlanksTask({ live, onBack }: RoomProps & { onBack(): void }): VNode {
  const { room } = live;
  const state = live.state.value;
  const { tasks } = assignmentOf(state);
  const index = tasks.findIndex(({ kind }) => kind === 'blanks');
  const work = live.me.value?.work?.tasks[index];
  return (
    <>
      <h1 class="unseen">{t`Write the recursion`}</h1>
      <Blanks
        language={tasks[index]?.language ?? 'pseudocode'}
        start={work?.answer}
        draftName={`${room.code} ${state.activityNumber} ${room.playerId}`}
        onRun={(answer) => attempt(room.class.submitBlanks(answer))}
        onHint={() => attempt(room.class.countHint())}
      />
      <div class="row foot">
        <Button look={work?.solved ? 'primary' : 'quiet'} onPress={onBack}>{t`All tasks`}</Button>
      </div>
    </>
  );
}
