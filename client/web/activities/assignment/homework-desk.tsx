// Homework, on the desk and the projector.
import './homework-desk.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomProps } from '../../room/room-signals.ts';
import { Invitation } from '../../share/invitation.tsx';
import { LinkBox } from '../../share/link-box.tsx';
import { roomLink } from '../../share/links.ts';
import { Button } from '../../ui/button.tsx';
import { checkedDue, DueField } from './due-field.tsx';
import { LastingNote } from './lasting-note.tsx';
import { describeClosing, describeTask } from './wording.ts';
import { assignmentOf, useIsClosed } from './work.ts';

export function HomeworkDesk({ live }: RoomProps): VNode {
  const state = live.state.value;
  const total = state.players.filter(({ left }) => !left).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard too
    <section class="homework-desk card stack" aria-label={t`Homework`} tabIndex={0}>
      <p class="note">{t`Post this one link. Pupils can stop, and come back to it later.`}</p>
      <LinkBox url={roomLink(state, 'play')} label={t`Invitation link`} action={t`Copy link`} />
      <LastingNote />
      <ol class="split" aria-label={t`Tasks`}>
        {assignmentOf(state).tasks.map((task, index) => {
          const solved = task.tally?.solved ?? 0;
          return (
            <li key={index} style={{ '--progress': solved / Math.max(1, total, solved) }}>
              <span>
                {index + 1}. {describeTask(task)}
              </span>
              <span class="figures">{t`${solved} done`}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function ChangeDue({ live: { room }, onDone }: RoomProps & { onDone(): void }): VNode {
  const [closesAt, setClosesAt] = useState(room.state.assignment?.closesAt ?? null);
  return (
    <>
      <DueField value={closesAt} onChange={setClosesAt} />
      <p class="note">{t`Left empty, the homework stays open.`}</p>
      <Button look="primary" onPress={async () => room.setClosing(checkedDue(closesAt)).then(onDone)}>
        {t`Save`}
      </Button>
    </>
  );
}

export function HomeworkWall({ live }: RoomProps): VNode {
  const state = live.state.value;
  const { closesAt } = assignmentOf(state);
  const isClosed = useIsClosed(live);
  return (
    <div class="welcome homework-wall">
      <h1>{state.class?.title ? <bdi translate={false}>{state.class.title}</bdi> : t`Homework`}</h1>
      <Invitation state={state} />
      {closesAt !== undefined && <p>{describeClosing(closesAt, isClosed)}</p>}
    </div>
  );
}
