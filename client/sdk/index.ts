export { type Refusal, type RefusalCode, RefusalError } from '../../shared/refusals.ts';
export { type LoggedMove, parseLog } from '../../shared/room/move-log.ts';
export type { Racer, Replay } from '../../shared/room/replay.ts';
export type { Report, ReportPlayer, ReportResult, ReportRound } from '../../shared/room/report.ts';
export type {
  BotStrength,
  ClassState,
  LessonState,
  PlayerState,
  RoomKind,
  RoomState,
  RoundState,
  RunState,
  SeatState,
  Settings,
  VoteState,
  WinBy,
} from '../../shared/room/state.ts';
export type { LessonLanguage } from '../../shared/solver/trace.ts';
export type { Classroom } from './classroom.ts';
export {
  type CreateOptions,
  createRoom,
  type JoinOptions,
  joinRoom,
  type WatchOptions,
  watchRoom,
} from './enter.ts';
export type { Patience } from './patience.ts';
export { fetchReplay, type ReplayOptions } from './replays.ts';
export type {
  Connection,
  PlaybackChange,
  PresentOptions,
  Room,
  RoundOptions,
  RunMoment,
} from './room.ts';
export { createToken } from './token.ts';
