import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { isSolved, type Move, type Position, type Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { isTheTower, type Kind, kindOf } from '../../share/puzzle-kind.ts';
import type { Feat } from './records.ts';
import { type Step, stepAfter } from './steps.ts';

/** A game of more steps is too much to lose to a stray key or thumb. */
const CHEAP_TO_LOSE = 40;

export type Help = 'undo' | 'hint' | 'solver' | 'warning';

export interface Progress {
  /** Which of the steps is on the board. Those after it can be redone. */
  readonly at: number;
  /** The first help taken. There is no giving it back. */
  readonly help?: Help;
  readonly startedAt?: number;
  readonly timeMs?: number;
  /** Set once the finish is in the records, so that it goes in only once. */
  readonly feats?: readonly Feat[];
}

export interface Past {
  readonly steps: Step[];
  readonly progress: Progress;
}

/** One try at one puzzle. Times are passed in, in milliseconds. */
export class Game {
  readonly puzzle: Puzzle;
  /** The kind that this was just dealt as. A puzzle from a link, or tried again, has been seen before and has none. */
  readonly dealtAs: Kind | undefined;
  readonly position: ReadonlySignal<Position> = computed(() => this.step.position);
  readonly #steps: Step[];
  readonly #progress = signal<Progress>({ at: 0 });

  constructor(puzzle: Puzzle, dealtAs?: Kind, past?: Past) {
    this.puzzle = puzzle;
    this.dealtAs = dealtAs;
    this.#steps = past?.steps ?? [{ position: puzzle.start, made: 0n }];
    if (past) this.#progress.value = past.progress;
  }

  get kind(): Kind {
    return this.dealtAs ?? kindOf(this.puzzle);
  }

  get progress(): Progress {
    return this.#progress.value;
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  get step(): Step {
    return this.#steps[this.progress.at] ?? { position: this.puzzle.start, made: 0n };
  }

  get solved(): boolean {
    return isSolved(this.puzzle, this.step.position);
  }

  /** Why a finish would set no record, if it would not. */
  get unranked(): Help | 'start' | 'shape' | undefined {
    return this.dealtAs || isTheTower(this.puzzle) ? this.progress.help : this.puzzle.target ? 'shape' : 'start';
  }

  get cheapToLose(): boolean {
    return this.solved || this.#steps.length <= CHEAP_TO_LOSE;
  }

  get canUndo(): boolean {
    return this.progress.at > 0 && !this.solved;
  }

  get canRedo(): boolean {
    return this.progress.at < this.#steps.length - 1;
  }

  elapsed(now: number): number {
    const { timeMs, startedAt = now } = this.progress;
    return timeMs ?? Math.max(0, now - startedAt);
  }

  /** The move must be legal. */
  move(move: Move, now: number): void {
    this.#add(this.progress.at, stepAfter(this.puzzle, this.step, move), now);
  }

  /** Accepts the solver's moves from the step at index `from` as a single step, since there may be 3^64 of them. */
  takeOver(from: number, step: Pick<Step, 'position' | 'made'>, now: number): void {
    this.noteHelp('solver');
    if (step.made === this.#steps[from]?.made) this.#change({ at: from });
    else this.#add(from, step, now);
  }

  /** Goes back through the history and not by a move, which the cyclic rule would forbid. */
  undo(): void {
    if (this.canUndo) this.#change({ at: this.progress.at - 1, help: this.progress.help ?? 'undo' });
  }

  redo(): void {
    if (this.canRedo) this.#change({ at: this.progress.at + 1 });
  }

  noteHelp(help: Help): void {
    if (!this.progress.help) this.#change({ help });
  }

  noteRecorded(feats: readonly Feat[]): void {
    this.#change({ feats });
  }

  #add(after: number, step: Step, now: number): void {
    this.#steps.length = after + 1;
    this.#steps.push(step);
    batch(() => {
      this.#change({ at: after + 1, startedAt: this.progress.startedAt ?? now });
      if (this.solved) this.#change({ timeMs: this.elapsed(now) });
    });
  }

  #change(changes: Partial<Progress>): void {
    this.#progress.value = { ...this.progress, ...changes };
  }
}
