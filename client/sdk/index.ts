export { type Refusal, type RefusalCode, RefusalError } from '../../shared/refusals.ts';
export { type LoggedMove, parseLog } from '../../shared/room/move-log.ts';
export type {
  PlayerState,
  RoomKind,
  RoomState,
  RoundState,
  RunState,
  SeatState,
  Settings,
  WinBy,
} from '../../shared/room/state.ts';
export { type CreateOptions, createRoom, type EnterOptions, type JoinOptions, joinRoom, watchRoom } from './enter.ts';
export type { Connection, PlaybackChange, Room, RoundOptions, RunMoment, UnconfirmedMoves } from './room.ts';
export { createToken } from './token.ts';
