import { plural, t } from '@lingui/core/macro';
import { isFullSeat } from '../../../shared/view/state.ts';
import type { SeatState } from '../../sdk/index.ts';
import type { UnconfirmedMoves } from '../../sdk/pending-moves.ts';
import { formatTime } from '../language/format.ts';

/** A smaller loss is a slow link's, and not worth a notice. */
const NOTICEABLE_MS = 500;

interface Outcome {
  /** The room's present round, and one's seat in it. */
  readonly roundId: string | undefined;
  readonly seat: SeatState | undefined;
  readonly isOver: boolean;
  /** Whether the moves had to wait for a connection. */
  readonly heldUp: boolean;
}

/** For moves that are no longer pending. Undefined if they counted as they were made. */
export function describeFate(sent: UnconfirmedMoves, { roundId, seat, isOver, heldUp }: Outcome): string | undefined {
  if (roundId !== sent.round || !isFullSeat(seat)) {
    if (!heldUp) return undefined;
    return t`Your last round ended while you were away. Any moves that had not reached the server by then did not count.`;
  }

  const lost = sent.first + sent.moves.length - 1 - seat.moves;
  if (lost > 0 && isOver) {
    return plural(lost, {
      one: 'Your last move did not reach the server before the round ended, and so did not count.',
      other: 'Your last # moves did not reach the server before the round ended, and so did not count.',
    });
  }

  const madeMs = sent.moves.at(-1)?.[2];
  if (lost !== 0 || madeMs === undefined || seat.timeMs === undefined) return undefined;
  if (seat.timeMs - madeMs < NOTICEABLE_MS) return undefined;
  const [made, counted] = [formatTime(madeMs), formatTime(seat.timeMs)];
  return t`You solved it at ${made}, with no connection. A move counts from when it reaches the server, so your time is ${counted}.`;
}
