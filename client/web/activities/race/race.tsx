import './race.css';
import { plural, t } from '@lingui/core/macro';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import { isTowerOn } from '../../../../shared/puzzle/puzzle.ts';
import type { RoundState } from '../../../sdk/index.ts';
import { HowToMove, PlayBoard } from '../../board/play-board.tsx';
import { RULE_SENTENCES } from '../../board/rules.ts';
import { formatNumber } from '../../language/format.ts';
import { EndRound } from '../../room/actions.tsx';
import { useOwnTower } from '../../room/own-tower.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { Countdown, RoundClock } from '../../room/timing.tsx';
import { WIN_BY } from '../../room/wording.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { attempt } from '../../ui/messages.tsx';
import { useSampled } from '../../ui/use-sampled.ts';
import { Rivals } from './rivals.tsx';

// A racer needs neither in order to join and play.
export const Watch = lazy(async () => (await import('./watch/watch.tsx')).Watch);
export const Results = lazy(async () => (await import('./results/results.tsx')).Results);

/** Its parts follow their own signals: a rival's move draws only the strip, and one's own only the board and count. */
export function Race({ live }: RoomProps): VNode | null {
  const { room } = live;
  const round = useComputed(() => live.state.value.round).value;
  useEffect(() => {
    // The countdown is the one time when nothing else is wanted of the phone or its link.
    if (room.state.kind === 'race') for (const next of [Watch, Results]) next.preload();
  }, []);
  if (!round) return null;
  const goal = formatRod(round.puzzle.goal);
  const byMoves = round.winBy === 'moves';
  const clock = <RoundClock room={room} round={round} />;
  const moves = <MoveCount live={live} />;
  return (
    <div class="race fitted" data-win-by={round.winBy}>
      <h1 class="unseen">{t`Round ${{ number: round.number }}`}</h1>
      <div class="stats">
        {byMoves && <p class="win-by">{WIN_BY.moves}</p>}
        {byMoves ? moves : clock}
        {byMoves ? clock : moves}
        <p class="stat par">
          <b>{formatNumber(round.par)}</b> {t`best possible`}
        </p>
      </div>
      <Rivals live={live} />
      {/* Always there, since someone who arrives in the countdown has seen no lobby. */}
      <p class="task">{t`Build the tower on ${goal}, one disk at a time, never a larger disk on a smaller.`}</p>
      <div class="arena">
        <OwnBoard live={live} round={round} />
        <Countdown room={room} round={round} task={`${t`Build the tower on ${goal}.`} ${WIN_BY[round.winBy]}.`} />
      </div>
      <div class="exits row">
        <ConfirmButton question={t`Really give up?`} onConfirm={() => attempt(room.giveUp())}>
          {t`Give up`}
        </ConfirmButton>
        <EndRound live={live} />
      </div>
    </div>
  );
}

function MoveCount({ live }: RoomProps): VNode {
  const moves = live.moveCount.value;
  return (
    <p class="stat" data-move-count>
      <b>{formatNumber(moves)}</b> {plural(moves, { one: 'move', other: 'moves' })}
    </p>
  );
}

function OwnBoard({ live, round }: RoomProps & { readonly round: RoundState }): VNode {
  const { room } = live;
  const { puzzle, startsAt, endsAt = Number.POSITIVE_INFINITY } = round;
  const tower = useOwnTower(live, round);
  const phase = useSampled(() => {
    const now = room.roomNow();
    return now >= endsAt ? 'over' : now >= startsAt ? 'open' : 'early';
  });
  const solved = isTowerOn(puzzle.goal, tower.position.value);

  function caption(): VNode {
    if (solved && live.connection.value === 'connected') return <strong>{t`Solved!`}</strong>;
    if (solved) return <p>{t`Solved here, but not counted yet: the server has not heard.`}</p>;
    if (phase === 'over') return <p>{t`The round is over.`}</p>;
    if (puzzle.rule !== 'classic') return <p>{RULE_SENTENCES[puzzle.rule]}</p>;
    if (phase === 'open') return <HowToMove rods={puzzle.rods} />;
    return <p>{WIN_BY[round.winBy]}.</p>;
  }

  return (
    <PlayBoard tower={tower} locked={phase !== 'open' || solved}>
      {caption()}
    </PlayBoard>
  );
}
