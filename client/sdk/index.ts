export { type Refusal, type RefusalCode, RefusalError } from '../../shared/refusals.ts';
export type { LessonLanguage } from '../../shared/solver/trace.ts';
export type { Answer } from '../../shared/textbook/blanks.ts';
export type { AssignmentState, TaskState, Work } from '../../shared/view/assignment.ts';
export type { BlanksState } from '../../shared/view/blanks.ts';
export type { Feature } from '../../shared/view/features.ts';
export type { MatchState, Standing } from '../../shared/view/match.ts';
export { type LoggedMove, parseLog } from '../../shared/view/move-log.ts';
export type { RelayState } from '../../shared/view/relay.ts';
export type { Racer, Replay } from '../../shared/view/replay.ts';
export type { Report, ReportPlayer, ReportResult, ReportRound } from '../../shared/view/report.ts';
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
  VoteSplit,
  VoteState,
  WinBy,
} from '../../shared/view/state.ts';
export { fetchReplay, type ReplayOptions } from './api.ts';
export type { Classroom } from './classroom.ts';
export { createToken } from './credentials.ts';
export {
  type CreateOptions,
  createRoom,
  type JoinOptions,
  joinRoom,
  type WatchOptions,
  watchRoom,
} from './enter.ts';
export type { RetryOptions, RetryOptions as Patience } from './retry.ts';
export type {
  MatchOptions,
  PlaybackChange,
  PresentOptions,
  Room,
  RoundOptions,
  Task,
} from './room.ts';
export type { RunMoment } from './runs.ts';
export type { Connection } from './session.ts';
