import { leadersAmong } from './standings.ts';
import type { PlayerState, RoundState, SeatState } from './state.ts';
import type { RoundRecord } from './stored.ts';

/** A finished round. It never holds the room's code, or a pupil's real name. */
export interface Replay extends Omit<RoundState, 'stage'> {
  /** Untimed and unranked: each log holds only the last try. */
  readonly exploring?: true;
  /** How many more took part. Without the teacher's token, a class's replay has only the leaders. */
  readonly withheld: number;
  /** In order of seating. */
  readonly players: readonly Racer[];
}

export type Racer = Pick<PlayerState, 'id' | 'name' | 'kind'> & { readonly seat: SeatState };

export function replayOf({ roomKind, players, ...round }: RoundRecord, forTeacher: boolean): Replay {
  if (roomKind !== 'class' || forTeacher) return { ...round, withheld: 0, players };
  const leaders = round.exploring ? [] : leadersAmong(players, round.winBy);
  const shown = players.filter((player) => leaders.includes(player));
  return { ...round, withheld: players.length - shown.length, players: shown };
}
