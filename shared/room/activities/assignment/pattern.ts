// Find the pattern: towers of 1 to 5 disks, three questions, and a projector that the teacher takes through its stages.

import { z } from 'zod';
import { formatMove } from '../../../puzzle/notation.ts';
import {
  hasReached,
  PATTERN_DISKS,
  type PatternAnswers,
  type PatternState,
  type Work,
} from '../../../view/assignment.ts';
import { parseLog } from '../../../view/move-log.ts';
import { splitOf } from '../../../view/split.ts';
import type { Seat } from '../../core/seat.ts';
import { count, event, player } from '../../core/stored-values.ts';

const stage = z.enum(['table', 'predictions', 'guessing', 'guesses', 'rule', 'monks']);
const guess = z.enum(['hour', 'day', 'year', 'lifetime', 'millennium', 'million-years', 'longer']);
const answers = z.object({ marked: count, prediction: count, guess }).partial();
const pupil = z.object({ player, answers, route: z.object({ task: count, moves: z.string() }).optional() });

export const storedPattern = z.object({ stage, pupils: z.array(pupil) });

export const patternEvent = z.discriminatedUnion('type', [
  event('answered', { player, answers }),
  event('stage-set', { stage }),
]);

type StoredPattern = z.infer<typeof storedPattern>;
export type PatternEvent = z.infer<typeof patternEvent>;

/** A longer solve is too long to step through. */
const LONGEST_ROUTE = 200;
const PREDICTIONS_SHOWN = 8;

export class Pattern {
  stage: StoredPattern['stage'];
  readonly #pupils: Map<string, z.infer<typeof pupil>>;

  constructor({ stage, pupils }: StoredPattern) {
    this.stage = stage;
    this.#pupils = new Map(pupils.map((each) => [each.player, each]));
  }

  save(): StoredPattern {
    return { stage: this.stage, pupils: [...this.#pupils.values()] };
  }

  workOf(player: string): Pick<Work, 'answers' | 'route'> {
    const { answers, route } = this.#pupils.get(player) ?? {};
    return { answers, route };
  }

  apply(event: PatternEvent): void {
    if (event.type === 'stage-set') {
      this.stage = event.stage;
      return;
    }
    const { player } = event;
    const known = this.#pupils.get(player);
    this.#pupils.set(player, { ...known, player, answers: { ...known?.answers, ...event.answers } });
  }

  /** The seat holds its pupil's best solve of this task. */
  noteBest(task: number, { player, log, moves }: Seat): void {
    const { route, answers = {} } = this.#pupils.get(player) ?? {};
    if (task >= PATTERN_DISKS - 1 || (route && task < route.task) || moves > LONGEST_ROUTE) return;
    const played = parseLog(log).map(({ move }) => formatMove(move));
    // A mark belongs to the solve that it was made on.
    const { marked: _marked, ...kept } = answers;
    this.#pupils.set(player, { player, answers: kept, route: { task, moves: played.join(' ') } });
  }

  view(seesAll: boolean): PatternState {
    const all = Array.from(this.#pupils.values(), ({ answers }) => answers);
    const given = <Name extends keyof PatternAnswers>(name: Name): NonNullable<PatternAnswers[Name]>[] =>
      all.map((each) => each[name]).filter((value) => value !== undefined);
    const [predictions, guesses] = [given('prediction'), given('guess')];
    return {
      stage: this.stage,
      answered: { marked: given('marked').length, prediction: predictions.length, guess: guesses.length },
      predictions:
        seesAll || hasReached(this, 'predictions') ? splitOf(predictions).slice(0, PREDICTIONS_SHOWN) : undefined,
      guesses: seesAll || hasReached(this, 'guesses') ? splitOf(guesses) : undefined,
    };
  }
}
