import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { sameChoice } from '../../../../shared/solver/choices.ts';
import { lessonStepAt, runMoveAt } from '../../../../shared/view/run-clock.ts';
import { answerOf, choiceOf, nextCall } from '../../../../shared/view/vote.ts';
import type { Room, RoomState, RunState, Settings, VoteSplit } from '../../../sdk/index.ts';
import { describeChoice } from '../../choice/choices.ts';
import type { NextStep } from '../../class/screens.ts';
import { race } from '../../class/starts.ts';
import { carryOn } from '../../class/teacher-keys.ts';
import { canStart } from '../../room/offers.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeSize } from '../../room/wording.ts';
import { Button } from '../../ui/button.tsx';
import { sentences } from '../../ui/use-announcement.ts';
import { useSampled } from '../../ui/use-sampled.ts';
import { countPresent } from './vote.tsx';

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
  const { number, caller, split = [], firstSplit, answered } = vote;
  const answer = answerOf(vote);
  if (vote.talking) {
    return {
      heading: t`Vote ${number}: talk it over`,
      detail: t`The class sees its answers, but not which is right. Let neighbours persuade each other.`,
      actions: (
        <>
          <Button shortcut="R" onPress={room.class.revealVote}>
            {t`Reveal`}
          </Button>
          <Button look="primary" shortcut="V" onPress={room.class.voteAgain}>
            {t`Vote again`}
          </Button>
        </>
      ),
    };
  }
  const heading = firstSplit ? t`Vote ${number}, again` : t`Vote ${number}`;
  if (!answer) {
    const present = Math.max(countPresent(state), answered);
    return {
      heading,
      detail: sentences(
        t`${answered} of ${present} answers are in. They are hidden, and count only once you reveal them.`,
        ...(firstSplit ? [] : [t`On a clicker, back shows the split.`]),
      ),
      actions: (
        <>
          <Button onPress={room.class.closeVote}>{t`Cancel`}</Button>
          {!firstSplit && (
            <Button shortcut="S" onPress={room.class.showSplit}>
              {t`Show the split`}
            </Button>
          )}
          <Button look="primary" shortcut="R" onPress={room.class.revealVote}>
            {t`Reveal`}
          </Button>
        </>
      ),
    };
  }

  const rightIn = (answers: VoteSplit): number =>
    answers.find(({ move, disks }) => sameChoice(answer, choiceOf(move, disks)))?.count ?? 0;
  const [right, before] = [rightIn(split), firstSplit && rightIn(firstSplit)];
  const hasAnother = caller
    ? nextCall(run, BigInt(lesson?.anchorStep ?? 0) + 1n) !== undefined
    : BigInt(run.anchorMove) + 1n < BigInt(run.length);
  return {
    heading,
    detail: sentences(
      describeChoice(anchorPosition, answer),
      before === undefined
        ? t`${right} of ${answered} had it right.`
        : t`${right} of ${answered} had it right, and ${before} before talking.`,
    ),
    announcesDetail: true,
    actions: (
      <>
        {hasAnother && (
          <Button shortcut={caller ? 'C' : 'V'} onPress={() => room.class.openVote(caller ? 'call' : 'move')}>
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
  const hasNextCall = useSampled(() => {
    const step = lessonStepAt(run, room.roomNow());
    return step !== undefined && nextCall(run, step) !== undefined;
  }, run.playing);
  return (
    <>
      {canRace && (
        <Button look={hasNextMove ? '' : 'primary'} onPress={() => race(room, CLOSING_RACE)}>
          {t`Race 4 disks`}
        </Button>
      )}
      {run.lesson && hasNextMove && (
        <Button look={hasNextCall ? '' : 'primary'} shortcut="V" onPress={room.class.openVote}>
          {t`Ask for the next move`}
        </Button>
      )}
      {hasNextCall && (
        <Button look="primary" shortcut="C" onPress={() => room.class.openVote('call')}>
          {t`Ask for the next call`}
        </Button>
      )}
    </>
  );
}
