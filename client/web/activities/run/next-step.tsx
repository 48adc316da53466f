import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { sameMove } from '../../../../shared/puzzle/puzzle.ts';
import { runMoveAt } from '../../../../shared/view/run-clock.ts';
import type { Room, RoomState, RunState, Settings } from '../../../sdk/index.ts';
import type { NextStep } from '../../class/screens.ts';
import { race } from '../../class/starts.ts';
import { carryOn } from '../../class/teacher-keys.ts';
import { canStart } from '../../room/offers.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeSize } from '../../room/wording.ts';
import { Button } from '../../ui/button.tsx';
import { useSampled } from '../../ui/use-sampled.ts';
import { countPresent, describeMove } from './vote.tsx';

const CLOSING_RACE: Settings = {
  disks: 4,
  rods: 3,
  rule: 'classic',
  scramble: false,
  winBy: 'moves',
  timeLimitMs: null,
};

export function nextStep(state: RoomState, { live: { room } }: RoomProps): NextStep {
  const { run } = state;
  if (!run) throw new Error('The room is not in a run.');
  const { lesson, method, vote, puzzle, anchorPosition } = run;
  if (!vote) {
    const size = describeSize(puzzle);
    return {
      heading: lesson ? t`Lesson: ${size}` : method === 'given' ? t`A program: ${size}` : t`Solver: ${size}`,
      detail: t`Step with the arrow keys or a clicker. Every device follows.`,
      actions: <Onward room={room} run={run} canRace={canStart(state)} />,
    };
  }
  const { number, answer, split = [], answered } = vote;
  const heading = t`Vote ${number}`;
  if (!answer) {
    const present = Math.max(countPresent(state), answered);
    return {
      heading,
      detail: t`${answered} of ${present} answers are in. They are hidden, and count only once you reveal them.`,
      actions: (
        <>
          <Button onPress={room.class.closeVote}>{t`Cancel`}</Button>
          <Button look="primary" shortcut="R" onPress={room.class.revealVote}>
            {t`Reveal`}
          </Button>
        </>
      ),
    };
  }

  const right = split.find(({ move }) => sameMove(move, answer))?.count ?? 0;
  return {
    heading,
    detail: `${describeMove(anchorPosition, answer)}. ${t`${right} of ${answered} had it right.`}`,
    announcesDetail: true,
    actions: (
      <>
        {BigInt(run.anchorMove) + 1n < BigInt(run.length) && (
          <Button shortcut="V" onPress={room.class.openVote}>
            {t`Ask for the one after`}
          </Button>
        )}
        <Button look="primary" onPress={() => carryOn(room)}>
          {t`Carry on`}
        </Button>
      </>
    ),
  };
}

function Onward({
  room,
  run,
  canRace,
}: {
  readonly room: Room;
  readonly run: RunState;
  readonly canRace: boolean;
}): VNode {
  const hasNextMove = useSampled(() => runMoveAt(run, room.roomNow()) < BigInt(run.length), run.playing);
  return (
    <>
      {canRace && (
        <Button look={hasNextMove ? '' : 'primary'} onPress={() => race(room, CLOSING_RACE)}>
          {t`Race 4 disks`}
        </Button>
      )}
      {run.lesson && hasNextMove && (
        <Button look="primary" shortcut="V" onPress={room.class.openVote}>
          {t`Ask for the next move`}
        </Button>
      )}
    </>
  );
}
