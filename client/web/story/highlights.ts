// What is worth saying of one racer's moves, whatever the others do.
import type { Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { type WrongRod, wrongRod } from '../../../shared/solver/wrong-rod.ts';
import type { Track } from './track.ts';

export type News =
  | { readonly kind: 'lead'; readonly from: Track | undefined }
  /** The largest disk that had to move is on the rod where it must end. */
  | { readonly kind: 'landing'; readonly disk: number }
  | ({ readonly kind: 'wrong-rod' } & WrongRod)
  | { readonly kind: 'slip'; readonly waste: number }
  | { readonly kind: 'quarter'; readonly quarters: number }
  | { readonly kind: 'finish'; readonly waste: number };

export type Highlight = News & { readonly timeMs: number; readonly track: Track };

/** Only the cyclic rule lets one move waste this much. */
const SMALLEST_SLIP = 5;
/** A shorter race has enough to tell without its quarters. */
const SHORTEST_QUARTERED = 60;

/** Reads a track once, however often it grows. A mistake is news only if it is the racer's worst yet. */
export class HighlightFinder {
  readonly #puzzle: Puzzle;
  readonly #track: Track;
  readonly #largest: number;
  readonly #home: number;
  #read: number;
  #landed: boolean;
  #quarters: number;
  #worstSlip = SMALLEST_SLIP - 1;
  #worstTower: number;

  constructor(puzzle: Puzzle, track: Track) {
    this.#puzzle = puzzle;
    this.#track = track;
    this.#read = Math.max(0, track.movesBeforeLog - 1);
    const { start, goal, target } = puzzle;
    this.#largest = start.findLastIndex((rod, index) => rod !== (target?.[index] ?? goal)) + 1;
    this.#home = target?.[this.#largest - 1] ?? goal;
    this.#landed = track.positionAfter(0)[this.#largest - 1] === this.#home;
    this.#quarters = this.#quartersAfter(track.movesBeforeLog);
    // Two disks astray are a story only in a small puzzle.
    this.#worstTower = puzzle.disks <= 4 ? 1 : 2;
  }

  /** What has happened since the last call. */
  catchUp(): Highlight[] {
    const track = this.#track;
    const found: Highlight[] = [];
    while (this.#read < track.length) {
      const number = ++this.#read;
      const news = this.#finish(number) ?? (number > track.movesBeforeLog ? this.#onTheWay(number) : undefined);
      if (news) found.push({ ...news, timeMs: track.timeOf(number), track });
    }
    return found;
  }

  #finish(number: number): News | undefined {
    return this.#track.leftAfter(number) === 0 ? { kind: 'finish', waste: this.#track.wasteBy(number) } : undefined;
  }

  #onTheWay(number: number): News | undefined {
    return this.#landing(number) ?? this.#mistake(number) ?? this.#quarter(number);
  }

  #landing(number: number): News | undefined {
    const track = this.#track;
    if (this.#landed || track.moveOf(number)[1] !== this.#home || track.diskOf(number) !== this.#largest) {
      return undefined;
    }
    this.#landed = true;
    return { kind: 'landing', disk: this.#largest };
  }

  #mistake(number: number): News | undefined {
    const track = this.#track;
    const waste = track.wasteOf(number);
    if (waste > this.#worstSlip) {
      this.#worstSlip = waste;
      return { kind: 'slip', waste };
    }
    // A tower goes astray with a wasted move, and shows by the next one at the latest.
    if (number < track.movesBeforeLog + 2 || track.wasteBy(number) === track.wasteBy(number - 2)) return undefined;
    const start = track.positionAfter(number - 2);
    const tower = wrongRod({ ...this.#puzzle, start }, [track.moveOf(number - 1), track.moveOf(number)]);
    if (!tower || tower.disk <= this.#worstTower) return undefined;
    this.#worstTower = tower.disk;
    return { kind: 'wrong-rod', ...tower };
  }

  #quarter(number: number): News | undefined {
    const quarters = this.#quartersAfter(number);
    if (this.#track.leftAfter(0) < SHORTEST_QUARTERED || quarters <= this.#quarters) return undefined;
    this.#quarters = quarters;
    // The largest disk's landing stands for the halfway mark.
    return quarters === 2 ? undefined : { kind: 'quarter', quarters };
  }

  #quartersAfter(number: number): number {
    const par = this.#track.leftAfter(0);
    return Math.max(0, Math.floor(((par - this.#track.leftAfter(number)) * 4) / par));
  }
}
