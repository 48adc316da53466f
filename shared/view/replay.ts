import type { MatchSummary } from './match.ts';
import { isFullSeat, type LoggedSeatState, type PlayerState, type RoomState, type RoundState } from './state.ts';

/** A finished round. It never holds the room's code, or a pupil's real name. */
export interface Replay extends Omit<RoundState, 'stage'> {
  /** Untimed and unranked: each log holds the try that the report counts. */
  readonly exploring?: true;
  /** Its number among an assignment's tasks. Each log is of its player's best try, from their own start. */
  readonly task?: number;
  /** How many more took part. Only the creator's token shows those who were removed, or more of a class than its leaders. */
  readonly withheld: number;
  /** In a match: how it stood after this round. */
  readonly match?: MatchSummary;
  /** In order of seating. */
  readonly players: readonly Racer[];
}

export type Racer = Pick<PlayerState, 'id' | 'name' | 'kind'> & { readonly seat: LoggedSeatState };

/** Those whose moves can be seen, without anything else that is known of them, such as a real name. */
export function racersAmong(players: readonly PlayerState[]): Racer[] {
  return players.flatMap(({ id, name, kind, seat }) =>
    isFullSeat(seat) && seat.log !== undefined ? [{ id, name, kind, seat: { ...seat, log: seat.log } }] : [],
  );
}

/** The round of a room that is at its results. A class shows a pupil only some of its seats. */
export function replayIn(state: RoomState): Replay | undefined {
  if (state.round?.stage !== 'results') return undefined;
  const { stage: _stage, ...round } = state.round;
  const players = racersAmong(state.players);
  return { ...round, players, withheld: round.seated - players.length };
}
