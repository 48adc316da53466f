import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isSolved } from '../../../../../shared/puzzle/puzzle.ts';
import { PATTERN_DISKS } from '../../../../../shared/view/assignment.ts';
import type { RoundState } from '../../../../sdk/index.ts';
import { HowToMove, PlayBoard } from '../../../board/play-board.tsx';
import { describeTask } from '../../../class/round.tsx';
import { ignoreSecondTap } from '../../../class/second-tap.ts';
import { useOwnTower } from '../../../room/own-tower.ts';
import type { RoomProps } from '../../../room/room-signals.ts';
import { describeSolved } from '../../../room/seat-wording.ts';
import { countMoves } from '../../../room/wording.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { toast } from '../../../ui/messages.tsx';
import { sentences, useAnnouncement } from '../../../ui/use-announcement.ts';
import { hasTriesLeft, type OpenTry } from '../work.ts';

type TowerProps = RoomProps & { readonly round: RoundState; readonly own: OpenTry };

/** One try, with no clock. */
export function Tower({ live, round, own }: TowerProps): VNode {
  const { puzzle, par, stage } = round;
  const tower = useOwnTower(live, round);
  // A move made now would belong to the try that has just been given up.
  const [restarting, setRestarting] = useState(false);
  const isOnline = live.connection.value === 'connected';
  const moves = live.moveCount.value;
  const work = live.me.value?.work;
  const task = puzzle.disks - 1;
  const isDone = isSolved(puzzle, tower.position.value);
  const isPerfect = isDone && moves === par;
  const prediction = puzzle.disks === PATTERN_DISKS ? work?.answers?.prediction : undefined;
  const tested =
    prediction === undefined
      ? ''
      : prediction === moves && isPerfect
        ? t`Just as you predicted!`
        : t`You predicted ${prediction}.`;
  const verdict = !isDone
    ? ''
    : !isOnline
      ? t`Solved here, but not counted yet: the server has not heard.`
      : sentences(describeSolved(moves), isPerfect ? t`No one can do better!` : t`It can be done in fewer`, tested);
  useAnnouncement(verdict || describeTask(round));
  const tries = work?.tasks[task];

  async function again(): Promise<void> {
    // The request would wait, and then wipe whatever had been played meanwhile.
    if (!isOnline) return toast(t`You can start again when the connection is back.`);
    setRestarting(true);
    const ending = stage === 'playing' && !isDone && live.room.giveUp();
    await Promise.all([ending, own.begin(task)]).finally(() => setRestarting(false));
  }

  return (
    <>
      <header>
        <h1>{describeTask(round)}</h1>
        <p class="soft">{t`One disk at a time, never a larger on a smaller.`}</p>
      </header>
      <PlayBoard tower={tower} locked={isDone || restarting || stage === 'results'}>
        {verdict ? (
          <strong>{verdict}</strong>
        ) : moves === 0 ? (
          <HowToMove rods={3} />
        ) : (
          <p class="figures">{countMoves(moves)}</p>
        )}
      </PlayBoard>
      <div class="row foot" onClickCapture={ignoreSecondTap}>
        {moves > 0 && !isPerfect && hasTriesLeft(tries && { tries: tries.tries }) && (
          <Button look={isDone ? 'primary' : ''} onPress={again}>
            <Icon name="again" />
            {t`Start again`}
          </Button>
        )}
        <Button key={isDone} look={isPerfect ? 'big primary' : ''} onPress={own.leave}>
          {isDone ? t`Carry on` : t`My towers`}
        </Button>
      </div>
    </>
  );
}
