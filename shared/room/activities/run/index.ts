import { z } from 'zod';
import { RefusalError } from '../../../refusals.ts';
import { METHODS } from '../../../solver/solver.ts';
import { prepareSolver } from '../../../solver/solver-for.ts';
import { LESSON_LANGUAGES } from '../../../solver/trace.ts';
import { lessonTrace } from '../../../view/run-clock.ts';
import { roomNow } from '../../../view/state.ts';
import { type ActivityDefinition, decideOpen } from '../../core/activity.ts';
import { defineCommand, host, opens, sameActivity } from '../../core/command.ts';
import type { AnyEvent } from '../../core/events.ts';
import { checkedPuzzle, orInvalidPuzzle, sentPuzzle } from '../../core/settings.ts';
import { guess } from './guess.ts';
import { givenPlan, solverPlan } from './plan.ts';
import { Run, type RunEvent, runEvent, type StoredRun, storedRun } from './run.ts';
import { newSolverRace } from './solver-race.ts';
import { VOTE_COMMANDS } from './vote-commands.ts';

const OPENING_SPEED = 2;
const LESSON_SPEED = 0.5;

const language = z.enum(LESSON_LANGUAGES).optional();
/** In decimal, since it can pass 2^53. */
const largeCount = z.union([z.string().max(64), z.int().transform(String)]).optional();

const present = defineCommand({
  schema: z.object({
    type: z.literal('present'),
    puzzle: sentPuzzle,
    method: z.enum(METHODS).optional(),
    lesson: language,
    against: z.array(z.int()).optional(),
    script: z
      .string()
      .regex(/^[A-J]{2}( [A-J]{2})*$/, 'expected moves such as AC AB CB')
      .optional(),
  }),
  from: host('run the solver'),
  repeat: opens('run'),
  prepare: ({ puzzle }) => prepareSolver(checkedPuzzle(puzzle)),
  decide(command, { room, now }): AnyEvent[] {
    const { lesson: language, script, against = [], method = language ? 'recursive' : 'shortest' } = command;
    const puzzle = checkedPuzzle(command.puzzle);
    const plan = orInvalidPuzzle(() => (script === undefined ? solverPlan(puzzle, method) : givenPlan(puzzle, script)));
    if (language) orInvalidPuzzle(() => lessonTrace({ puzzle, method: plan.method === 'given' ? 'given' : method }));
    if (against.length > 0 && (language || script !== undefined))
      throw new RefusalError('invalid-puzzle', 'Only a solver can race: neither a lesson nor given moves can.');
    const race = against.length > 0 ? orInvalidPuzzle(() => newSolverRace(puzzle, against)) : undefined;
    const playback: StoredRun['playback'] = {
      playing: false,
      speed: language ? LESSON_SPEED : OPENING_SPEED,
      anchorMove: '0',
      anchorAt: now,
      anchorPosition: puzzle.start,
      mode: language ? { name: 'lesson', language, anchorStep: '0' } : { name: 'solver' },
    };
    return decideOpen(room, { type: 'run', plan, playback, race } satisfies StoredRun, now);
  },
});

const playback = defineCommand({
  schema: z.object({
    type: z.literal('playback'),
    playing: z.boolean().optional(),
    speed: z.number().optional(),
    seek: largeCount,
    step: largeCount,
    language,
  }),
  from: host('control the solver'),
  repeat: sameActivity,
  decide(change, { room, now }): RunEvent[] {
    if (!(room.activity instanceof Run)) throw new RefusalError('no-run', 'The solver is not running.');
    return [room.activity.decidePlayback(change, roomNow(room, now))];
  },
});

export const run = {
  name: 'run',
  stored: storedRun.transform((stored) => new Run(stored)),
  events: runEvent,
  commands: [present, playback, guess, ...VOTE_COMMANDS],
} as const satisfies ActivityDefinition;
