import type { PlayerState, Room, RoundState } from '../../sdk/index.ts';
import { type Row, row, STYLES } from '../drawing/rows.ts';
import { describeRules } from './wording.ts';

/** The part of a room that a screen may read. */
export type ReadonlyRoom = Pick<
  Room,
  'state' | 'playerId' | 'connection' | 'position' | 'moveCount' | 'roomNow' | 'runNow'
>;

export type Hint = readonly [keys: string, label: string];

export interface ControlStatus {
  readonly liftedFrom: number | undefined;
  readonly notice: string | undefined;
  readonly hints: readonly Hint[];
}

export interface View extends ControlStatus {
  readonly room: ReadonlyRoom;
  readonly link: URL;
}

export function ownPlayer({ state, playerId }: ReadonlyRoom): PlayerState | undefined {
  return state.players.find(({ id }) => id === playerId);
}

/** Someone who arrives during a round or its results may never see the lobby. */
export function rulesForNewcomer(room: ReadonlyRoom): Row[] {
  const me = ownPlayer(room);
  return me && !me.seat ? [row([describeRules(room.state), STYLES.soft])] : [];
}

/** The round, while you have a board to move on. */
export function ownRound(room: ReadonlyRoom): RoundState | undefined {
  const { round } = room.state;
  return round?.stage !== 'results' && ownPlayer(room)?.seat?.status === 'playing' ? round : undefined;
}
