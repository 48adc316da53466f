// The room in words, alike on the screen and in plain lines.

import { count, formatClock, formatNumber } from '../../../shared/format.ts';
import { isTowerOn, type Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { outcomeOf } from '../../../shared/view/outcome.ts';
import type { PlayerState, RoomState, RunMoment, RunState, SeatState } from '../../sdk/index.ts';
import { joined } from '../drawing/words.ts';

export const RULES = 'Move every disk to the goal, one at a time, never a larger on a smaller.';

export function nounOf({ kind }: RoomState): string {
  return kind === 'class' ? 'class' : 'room';
}

export function titleOf(state: RoomState): string {
  const { activity, round, run } = state;
  if (activity === 'lobby') return describeNextRace(state);
  if (activity === 'race' && round) {
    const terms = round.winBy === 'moves' && 'fewest moves wins';
    return joined(`Round ${round.number}`, ...sizeOf(round.puzzle), `best possible ${formatNumber(round.par)}`, terms);
  }
  if (activity === 'explore' && round) return joined('Exploring', ...sizeOf(round.puzzle));
  if (activity !== 'run' || !run) return `The ${nounOf(state)} is doing something that only a browser can show.`;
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

export function describeOutcome(state: RoomState, playerId: string | undefined): string {
  const outcome = outcomeOf(state);
  if (outcome.kind === 'tie') return 'A tie for first!';
  if (outcome.kind === 'win') return outcome.winner.id === playerId ? 'You win!' : `${outcome.winner.name} wins.`;
  return outcome.kind === 'hidden' || state.kind === 'class' ? 'The round is over.' : 'No one finished.';
}

/** With no `now`, it leaves out how soon. */
export function describeHandover(
  { handover, players }: RoomState,
  playerId?: string,
  now?: number,
): string | undefined {
  const heir = players.find(({ id }) => id === handover?.to);
  if (!handover || !heir) return undefined;
  const when = now === undefined ? 'soon' : `in ${Math.max(1, Math.ceil((handover.at - now) / 1000))} s`;
  return `The host is offline. ${heir.id === playerId ? 'You' : heir.name} will host ${when}.`;
}

export function describeHost({ hostId, players }: RoomState, playerId?: string): string | undefined {
  const host = players.find(({ id }) => id === hostId);
  return host && (hostId === playerId ? 'You are now the host.' : `${host.name} is now the host.`);
}

export function describePlayback({ playing, speed, anchorMove, anchorPosition, length, puzzle }: RunState): string {
  if (playing) return `Playing ${count(speed, 'move')} a second`;
  if (anchorMove !== length) return 'Paused';
  return isTowerOn(puzzle.goal, anchorPosition) ? 'Solved' : 'Stopped';
}

export function describeMoment({ length }: RunState, { move }: RunMoment): string {
  return `Move ${formatNumber(move)} of ${formatNumber(BigInt(length))}`;
}
