// The room in words, alike on the screen and in plain lines.

import { count, formatClock, formatNumber } from '../../../shared/format.ts';
import { isTowerOn, type Puzzle } from '../../../shared/puzzle/puzzle.ts';
import type { PlayerState, RoomState, RunMoment, RunState, SeatState } from '../../sdk/index.ts';
import { joined } from '../drawing/words.ts';

export function titleOf(state: RoomState): string {
  const { activity, round, run } = state;
  if (activity === 'lobby') return describeNextRace(state);
  if (activity === 'race' && round) {
    const terms = round.winBy === 'moves' && 'fewest moves wins';
    return joined(`Round ${round.number}`, ...sizeOf(round.puzzle), `best possible ${formatNumber(round.par)}`, terms);
  }
  if (activity === 'explore' && round) return joined('Exploring', ...sizeOf(round.puzzle));
  if (activity !== 'run' || !run) return 'The room is doing something that only a browser can show.';
  if (run.method === 'given') return joined("A program's moves", ...sizeOf(run.puzzle));
  const quality = run.optimal ? 'optimal' : run.method === 'frame-stewart' ? 'best known' : 'not the shortest';
  return joined('Solver', ...sizeOf(run.puzzle), quality);
}

export function describeNextRace({ settings }: RoomState): string {
  const { scramble, winBy, timeLimitMs } = settings;
  return `Next race: ${joined(
    ...sizeOf(settings),
    scramble && 'scrambled',
    winBy === 'moves' ? 'fewest moves wins' : 'fastest wins',
    timeLimitMs !== null && `${formatNumber(timeLimitMs / 1000)} s limit`,
  )}`;
}

function sizeOf({ disks, rods, rule }: Pick<Puzzle, 'disks' | 'rods' | 'rule'>): (string | false)[] {
  return [count(disks, 'disk'), rods !== 3 && `${rods} rods`, rule !== 'classic' && rule];
}

export function describePlayer(
  { hostId }: RoomState,
  { id, kind, connected, watching, ready, left }: PlayerState,
): string {
  if (left) return 'left';
  if (kind !== 'person') return 'ready';
  return joined(id === hostId && 'host', !connected && 'away', watching && 'watching', connected && ready && 'ready');
}

/** The moves made, and how it stands. A racer is told only roughly how far the rivals are. */
export function describeSeat({ status, moves, movesLeft, timeMs }: SeatState): [moves: string, standing: string] {
  const distance = movesLeft === undefined ? '' : `${formatNumber(movesLeft)} to go`;
  return [
    moves === undefined ? '' : count(moves, 'move'),
    status === 'finished'
      ? timeMs === undefined
        ? 'solved'
        : formatClock(timeMs, 2)
      : status === 'gave-up'
        ? 'gave up'
        : distance,
  ];
}

export function describeOutcome({ players, kind }: RoomState, playerId: string | undefined): string {
  const [winner, ...level] = players.filter(({ seat }) => seat?.status === 'finished' && seat.rank === 1);
  if (!winner) return kind === 'class' ? 'The round is over.' : 'No one finished.';
  if (level.length > 0) return 'A tie for first!';
  return winner.id === playerId ? 'You win!' : `${winner.name} wins.`;
}

export function describePlayback({ playing, speed, anchorMove, anchorPosition, length, puzzle }: RunState): string {
  if (playing) return `Playing ${count(speed, 'move')} a second`;
  if (anchorMove !== length) return 'Paused';
  return isTowerOn(puzzle.goal, anchorPosition) ? 'Solved' : 'Stopped';
}

export function describeMoment({ length }: RunState, { move }: RunMoment): string {
  return `Move ${formatNumber(move)} of ${formatNumber(BigInt(length))}`;
}
