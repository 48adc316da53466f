import { formatNumber } from '../../format.ts';
import { LIMITS } from '../../limits.ts';
import { RefusalError } from '../../refusals.ts';
import type { Trace } from '../../solver/trace.ts';
import type { PlaybackCommand, PresentCommand } from '../commands.ts';
import type { PlaybackSet, RunOpened } from '../events.ts';
import { checkedPuzzle, orInvalidPuzzle } from '../settings.ts';
import { givenPlan, solverPlan } from './plan.ts';
import { type Run, runState } from './run.ts';
import { lessonStepAt, lessonTrace, runMoveAt, runTimeline } from './timeline.ts';

const OPENING_SPEED = 2;
const LESSON_SPEED = 0.5;

export function decidePresent(command: PresentCommand, now: number): RunOpened {
  const { lesson: language, script, method = language ? 'recursive' : 'shortest' } = command;
  const puzzle = checkedPuzzle(command.puzzle);
  const plan = orInvalidPuzzle(() => (script === undefined ? solverPlan(puzzle, method) : givenPlan(puzzle, script)));
  if (language) orInvalidPuzzle(() => lessonTrace({ puzzle, method: plan.method === 'given' ? 'given' : method }));
  return {
    type: 'run-opened',
    plan,
    playback: {
      playing: false,
      speed: language ? LESSON_SPEED : OPENING_SPEED,
      anchorMove: '0',
      anchorAt: now,
      anchorPosition: puzzle.start,
      ...(language && { lesson: { language, anchorStep: '0' } }),
    },
  };
}

export function decidePlayback(run: Run, command: Omit<PlaybackCommand, 'type'>, now: number): PlaybackSet {
  const { clock, plan } = run;
  const { playing = clock.playing, speed = clock.speed, language = clock.lesson?.language } = command;
  if (run.vote && !run.vote.answer)
    throw new RefusalError('vote-open', 'The class is voting. Reveal the answer first.');
  if (speed < LIMITS.minRunSpeed || speed > LIMITS.maxRunSpeed) {
    const range = `${LIMITS.minRunSpeed} to ${formatNumber(LIMITS.maxRunSpeed)}`;
    throw new RefusalError('invalid-playback', `The speed must be from ${range} moves a second.`);
  }
  if (!clock.lesson && (command.step !== undefined || language)) {
    throw new RefusalError('invalid-playback', 'Only a lesson has steps and a language.');
  }

  const trace = traceOfRun(run);
  const step = stepFor(run, trace, command, now);
  const move = trace.movesAt(step);
  // The step in progress carries over, or dragging the speed would hold a slow run still.
  const carries = clock.playing && command.seek === undefined && command.step === undefined;
  const partPlayed = carries ? (Math.max(0, now - clock.anchorAt) / msPerStep(trace, clock.speed)) % 1 : 0;
  return {
    type: 'playback-set',
    playback: {
      playing: playing && step < trace.length,
      speed,
      anchorMove: String(move),
      anchorAt: now - Math.floor(partPlayed * msPerStep(trace, speed)),
      anchorPosition: runTimeline(plan).positionAt(move),
      ...(language && { lesson: { language, anchorStep: String(step) } }),
    },
  };
}

/** When a playing run reaches its end. */
export function runDeadline(run: Run): number | undefined {
  const { playing, speed, anchorAt, anchorMove, lesson } = run.clock;
  if (!playing) return undefined;
  const trace = traceOfRun(run);
  return (
    anchorAt + Math.ceil(Number(trace.length - BigInt(lesson?.anchorStep ?? anchorMove)) * msPerStep(trace, speed))
  );
}

export function decideRunDeadline(run: Run, now: number): PlaybackSet {
  const end = String(traceOfRun(run).length);
  return decidePlayback(run, run.clock.lesson ? { step: end } : { seek: end }, now);
}

/** Outside a lesson, the only steps are moves. */
function traceOfRun({ plan, clock }: Run): Trace {
  if (clock.lesson) return lessonTrace(plan);
  const length = BigInt(plan.length);
  return { length, moveCount: length, movesAt: (step) => step, stepOfMove: (move) => move };
}

function stepFor(run: Run, trace: Trace, { seek, step }: Omit<PlaybackCommand, 'type'>, now: number): bigint {
  if (step !== undefined) return checkedNumber(step, trace.length, 'step');
  if (seek !== undefined) return trace.stepOfMove(checkedNumber(seek, trace.moveCount, 'move'));
  return lessonStepAt(runState(run), now) ?? runMoveAt(runState(run), now);
}

function checkedNumber(text: string, most: bigint, noun: string): bigint {
  if (/^\d+$/.test(text) && BigInt(text) <= most) return BigInt(text);
  throw new RefusalError('invalid-playback', `The ${noun} number must be from 0 to ${formatNumber(most)}.`);
}

function msPerStep({ length, moveCount }: Trace, speed: number): number {
  return (1000 / speed) * (length === moveCount ? 1 : Number(moveCount) / Number(length));
}
