import { formatNumber } from '../../format.ts';
import { LIMITS } from '../../limits.ts';
import { formatMove } from '../../puzzle/notation.ts';
import { RefusalError } from '../../refusals.ts';
import { readySolver } from '../../solver/solver-for.ts';
import { formulaTimeline } from '../../solver/timeline.ts';
import type { PlaybackCommand, PresentCommand } from '../commands.ts';
import type { PlaybackSet, RunOpened } from '../events.ts';
import { checkedPuzzle, orInvalidPuzzle } from '../settings.ts';
import { type Run, runState } from './run.ts';
import { runMoveAt, runTimeline } from './timeline.ts';

const OPENING_SPEED = 2;

export function decidePresent(command: PresentCommand, now: number): RunOpened {
  const puzzle = checkedPuzzle(command.puzzle);
  const solver = orInvalidPuzzle(() => readySolver(puzzle, { method: command.method }));
  const { method, optimal, par } = solver;
  // Solutions that come from a table are short, and sending one spares every phone from building the table.
  const script = formulaTimeline(puzzle, method) ? {} : { script: Array.from(solver.moves(), formatMove).join(' ') };
  return {
    type: 'run-opened',
    plan: { puzzle, method, optimal, length: String(par), ...script },
    playback: { playing: false, speed: OPENING_SPEED, anchorMove: '0', anchorAt: now, anchorPosition: puzzle.start },
  };
}

export function decidePlayback(run: Run, command: Omit<PlaybackCommand, 'type'>, now: number): PlaybackSet {
  const { playing = run.clock.playing, speed = run.clock.speed, seek } = command;
  if (speed < LIMITS.minRunSpeed || speed > LIMITS.maxRunSpeed) {
    throw new RefusalError(
      'invalid-playback',
      `The speed must be from ${LIMITS.minRunSpeed} to ${formatNumber(LIMITS.maxRunSpeed)} moves a second.`,
    );
  }
  const length = BigInt(run.plan.length);
  if (seek !== undefined && (!/^\d+$/.test(seek) || BigInt(seek) > length)) {
    throw new RefusalError('invalid-playback', `The move number must be from 0 to ${formatNumber(length)}.`);
  }
  const move = seek === undefined ? runMoveAt(runState(run), now) : BigInt(seek);
  // The move in progress carries over, or dragging the speed would hold a slow run still.
  const { clock } = run;
  const partPlayed =
    clock.playing && seek === undefined ? ((Math.max(0, now - clock.anchorAt) * clock.speed) / 1000) % 1 : 0;
  return {
    type: 'playback-set',
    playback: {
      playing: playing && move < length,
      speed,
      anchorMove: String(move),
      anchorAt: now - Math.floor((partPlayed * 1000) / speed),
      anchorPosition: runTimeline(run.plan).positionAt(move),
    },
  };
}

/** When a playing run reaches its last move. */
export function runDeadline({ plan, clock }: Run): number | undefined {
  if (!clock.playing) return undefined;
  return clock.anchorAt + Math.ceil((Number(BigInt(plan.length) - BigInt(clock.anchorMove)) * 1000) / clock.speed);
}

export function decideRunDeadline(run: Run, now: number): PlaybackSet {
  return decidePlayback(run, { seek: run.plan.length }, now);
}
