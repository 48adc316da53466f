import { LIMITS } from '../../shared/limits.ts';
import type { MoveRefusal, MovesMessage, RoundTally, TimedMove } from '../../shared/protocol/messages.ts';
import { isSolved, type Move, type Position } from '../../shared/puzzle/puzzle.ts';
import { afterMove, requireLegal } from '../../shared/puzzle/rules.ts';
import { MOVE_REFUSALS, type Refusal, RefusalError } from '../../shared/refusals.ts';
import type { RoundState, SeatState } from '../../shared/view/state.ts';

/** Programs keep this across releases, as JSON. */
export interface UnconfirmedMoves {
  readonly round: string;
  readonly first: number;
  readonly from: Position;
  readonly moves: readonly TimedMove[];
}

interface Pending {
  readonly number: number;
  readonly sent: TimedMove;
  /** After this move. */
  readonly position: Position;
  resolve(): void;
  reject(error: RefusalError): void;
}

/** One's own moves that are drawn but not yet confirmed, on top of the confirmed seat. */
export class PendingMoves {
  #round: RoundState | undefined;
  #seat: SeatState | undefined;
  #moves: Pending[] = [];
  /** The number of the last move sent on this connection. */
  #sentUpTo = 0;
  /** Rises with each refusal, so that refusals of moves already dropped do not hit their successors. */
  #attempt = 0;

  get oldest(): object | undefined {
    return this.#moves[0];
  }

  get position(): Position | undefined {
    return this.#moves.at(-1)?.position ?? this.#seat?.position;
  }

  get count(): number {
    return this.#moves.at(-1)?.number ?? this.#seat?.moves ?? 0;
  }

  get unconfirmed(): UnconfirmedMoves | undefined {
    const [oldest] = this.#moves;
    const from = this.#seat?.position;
    if (!oldest || !from || !this.#round) return undefined;
    return { round: this.#round.id, first: oldest.number, from, moves: this.#moves.map(({ sent }) => sent) };
  }

  /** Takes up an earlier connection's moves, unless the seat has since gone another way. */
  restore({ round, first, from, moves }: UnconfirmedMoves): void {
    if (round !== this.#round?.id || this.#round.stage === 'results' || this.#seat?.status !== 'playing') return;
    let before = from;
    for (const [index, sent] of moves.entries()) {
      const position = afterMove(before, [sent[0], sent[1]]);
      const number = first + index;
      const isNext = number === this.count + 1 && String(before) === String(this.position);
      if (isNext) this.#moves.push({ number, sent, position, resolve(): void {}, reject(): void {} });
      before = position;
    }
  }

  /** Throws if the server would surely refuse it. The promise is the server's answer. */
  add(move: Move, now: number): Promise<void> {
    const round = this.#round;
    const { position } = this;
    if (!round) throw RefusalError.from(MOVE_REFUSALS.noRound);
    if (!position) throw RefusalError.from(MOVE_REFUSALS.noSeat);
    if (round.stage === 'results') throw RefusalError.from(MOVE_REFUSALS.roundOver);
    if (round.stage === 'countdown' && now < round.startsAt) throw RefusalError.from(MOVE_REFUSALS.notStarted);
    if (this.#seat?.status !== 'playing' || isSolved(round.puzzle, position)) {
      throw RefusalError.from(MOVE_REFUSALS.seatDone);
    }
    requireLegal(round.puzzle, position, move);

    const sent: TimedMove = [...move, Math.max(0, now - round.startsAt)];
    return new Promise((resolve, reject) => {
      this.#moves.push({ number: this.count + 1, sent, position: afterMove(position, move), resolve, reject });
    });
  }

  /** Seeing a move in the confirmed seat is its acknowledgement. */
  confirm(round: RoundState | undefined, seat: SeatState | undefined, lastRound: RoundTally | undefined): void {
    const sameRound = round?.id === this.#round?.id;
    const counted = (sameRound ? seat?.moves : lastRound?.id === this.#round?.id && lastRound?.moves) || 0;
    const open = this.#moves.findIndex(({ number }) => number > counted);
    for (const move of this.#moves.splice(0, open < 0 ? this.#moves.length : open)) move.resolve();
    if (!sameRound || round?.stage === 'results' || seat?.status !== 'playing') this.dropAll(MOVE_REFUSALS.roundOver);
    this.#round = round;
    this.#seat = seat;
  }

  refuse(refusal: MoveRefusal): void {
    if (refusal.number === undefined || refusal.attempt !== this.#attempt) return;
    if (refusal.code !== 'paused') {
      this.#dropFrom(refusal.number, refusal);
      return;
    }
    // They were made before the pause was heard of, so they wait for its end.
    this.#attempt++;
    this.resendAll();
  }

  dropAll(reason: Refusal): void {
    this.#dropFrom(1, reason);
  }

  /** A new connection has been sent nothing. */
  resendAll(): void {
    this.#sentUpTo = 0;
  }

  takeUnsent(): MovesMessage[] {
    const unsent = this.#moves.filter(({ number }) => number > this.#sentUpTo);
    const messages: MovesMessage[] = [];
    while (unsent[0] && this.#round) {
      const first = unsent[0].number;
      const moves = unsent.splice(0, LIMITS.movesPerMessage).map(({ sent }) => sent);
      messages.push({ round: this.#round.id, first, moves, attempt: this.#attempt });
    }
    this.#sentUpTo = this.count;
    return messages;
  }

  #dropFrom(first: number, reason: Refusal): void {
    const dropped = this.#moves.filter(({ number }) => number >= first);
    this.#moves = this.#moves.filter(({ number }) => number < first);
    this.#sentUpTo = Math.min(this.#sentUpTo, first - 1);
    if (dropped.length === 0) return;
    this.#attempt++;
    const error = RefusalError.from(reason);
    for (const move of dropped) move.reject(error);
  }
}
