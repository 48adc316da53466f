// A seat that can be begun again, and keeps every try.
import { z } from 'zod';
import { afterMove } from '../../../puzzle/rules.ts';
import { parseLog } from '../../../view/move-log.ts';
import { progressOf } from '../../../view/standings.ts';
import type { LoggedSeatState, SeatState, Try } from '../../../view/state.ts';
import { dealSeat, type Moved, Seat, storedSeat } from '../../core/seat.ts';
import { count, log, ms } from '../../core/stored-values.ts';

export const storedTries = storedSeat.extend({
  /** When this try began, unless with the round. */
  beganMs: ms.optional(),
  /** Once it has been begun again. The first stored format counted earlier moves, but kept no tries. */
  earlier: z.object({ moves: count, tries: z.array(z.object({ log, beganMs: ms })).readonly() }).optional(),
  /** The fewest moves of a finished try. */
  best: count.optional(),
});

type StoredTries = z.infer<typeof storedTries>;

export class TriesSeat extends Seat {
  readonly #beganMs: number | undefined;
  readonly #earlier: StoredTries['earlier'];
  #best: number | undefined;

  constructor(stored: StoredTries) {
    super(stored);
    this.#beganMs = stored.beganMs;
    this.#earlier = stored.earlier;
    this.#best = stored.best;
  }

  override get hasFinished(): boolean {
    return this.#best !== undefined;
  }

  /** The first stored format kept only whether there had been an earlier one. */
  get tryCount(): number {
    return this.#tries.length || Math.sign(this.moves);
  }

  /** Those that have a move, the present one included. */
  get #tries(): readonly Try[] {
    const { log, beganMs = 0 } = this.fullView();
    return [...(this.#earlier?.tries ?? []), ...(log === '' ? [] : [{ log, beganMs }])];
  }

  override save(): StoredTries {
    return { ...super.save(), beganMs: this.#beganMs, earlier: this.#earlier, best: this.#best };
  }

  /** Moves go on being numbered, so that one from an earlier try cannot count again. */
  restarted(beganMs: number): TriesSeat {
    const { player, task, startsAt, moves } = this;
    const earlier = { moves, tries: this.#tries };
    return new TriesSeat({ ...dealSeat(player, task, startsAt), moves, beganMs, earlier, best: this.#best });
  }

  override applyMove(moved: Moved): void {
    super.applyMove(moved);
    if (moved.movesLeft === 0) this.#best = Math.min(this.#best ?? this.moves, parseLog(this.log).length);
  }

  override coarseView(): SeatState {
    return { ...super.coarseView(), timeMs: undefined };
  }

  override fullView(): LoggedSeatState {
    return { ...super.fullView(), earlierMoves: this.#earlier?.moves, beganMs: this.#beganMs, best: this.#best };
  }

  /** As it stood after the try that counts: the best finished one, or else the last of those that got nearest. */
  countedView(): LoggedSeatState {
    const { puzzle, par } = this.task;
    const tries = this.#tries;
    const [counted] = tries
      .map(({ log, beganMs }) => {
        const moves = parseLog(log);
        return { log, beganMs, moves, movesLeft: moves.at(-1)?.movesLeft ?? par };
      })
      .reverse()
      .sort((a, b) => a.movesLeft - b.movesLeft || (a.movesLeft === 0 ? a.moves.length - b.moves.length : 0));
    if (!counted || !this.#earlier) return { ...this.fullView(), tries };
    const { log, beganMs, moves, movesLeft } = counted;
    return {
      ...this.fullView(),
      ...(movesLeft === 0 && { status: 'finished', gaveUpMs: undefined }),
      progress: progressOf(movesLeft, par),
      movesLeft,
      position: moves.reduce((position, { move }) => afterMove(position, move), puzzle.start),
      log,
      beganMs,
      earlierMoves: this.moves - moves.length,
      tries,
    };
  }
}
