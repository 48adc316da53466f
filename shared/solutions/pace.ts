import { LIMITS } from '../limits.ts';
import { nextTurn } from '../solver/next-turn.ts';

/** In units of about one character scanned. Slices start small, because code is slow until it is compiled. */
const SLICE = { first: 1500, growth: 1.04, most: 15_000, mostOfLongText: 120_000 } as const;
const VISITS_AT_ONCE = 128;
const COST_OF_VISIT = 8;

/** Cuts a long check into slices, between which the event loop turns. */
export class Pace {
  #slice: number;
  #spent = 0;

  readonly #most: number;

  /**
   * A command or a worker has nothing else to attend to, and need not pause. A text that is longer than a server takes
   * gets longer slices, or its pauses would outlast its work.
   */
  constructor({ pauses, length = 0 }: { readonly pauses: boolean; readonly length?: number }) {
    this.#most = length > LIMITS.postedCheckBytes ? SLICE.mostOfLongText : SLICE.most;
    this.#slice = pauses ? SLICE.first : Number.POSITIVE_INFINITY;
  }

  /** Whether it is time to `rest`. */
  spend(cost: number): boolean {
    this.#spent += cost;
    return this.#spent >= this.#slice;
  }

  rest(): Promise<void> {
    this.#spent = 0;
    this.#slice = Math.min(this.#most, this.#slice * SLICE.growth);
    return nextTurn();
  }

  /** Visits 0 to `count` - 1, until a visit returns `stop`. Each must be brief. */
  async each(count: number, visit: (index: number) => unknown): Promise<void> {
    for (let index = 0; index < count; ) {
      const pause = Math.min(count, index + VISITS_AT_ONCE);
      const cost = (pause - index) * COST_OF_VISIT;
      for (; index < pause; index++) if (visit(index) === 'stop') return;
      if (this.spend(cost)) await this.rest();
    }
  }
}
