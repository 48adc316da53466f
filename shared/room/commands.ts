import type { Move, PuzzleOptions } from '../puzzle/puzzle.ts';
import type { Method } from '../solver/solver.ts';
import type { LessonLanguage } from '../solver/trace.ts';
import type { BotStrength, Settings, WinBy } from './state.ts';

export type Command = {
  /** Any text of the sender's. A second command with the same key does nothing. */
  readonly key?: string;
} & (RosterCommand | RivalCommand | ConfigureCommand | ClassCommand | VoteCommand | ActivityCommand);

export type RosterCommand =
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'set-watching'; readonly watching: boolean }
  | { readonly type: 'set-locked'; readonly locked: boolean }
  | { readonly type: 'remove' | 'restore'; readonly playerId: string }
  /** With no name, the server picks another. */
  | { readonly type: 'rename-player'; readonly playerId: string; readonly name?: string }
  | { readonly type: 'take-hosting' }
  | { readonly type: 'replace-token'; readonly token: string }
  | { readonly type: 'leave' };

export type RivalCommand = {
  /** Any text of the sender's. A second command with the same key adds no one. */
  readonly key?: string;
} & (
  | { readonly type: 'add-bot'; readonly strength: BotStrength }
  | { readonly type: 'add-ghost'; readonly roundId: string; readonly playerId: string }
);

export type ClassCommand =
  | { readonly type: 'set-paused'; readonly paused: boolean }
  | { readonly type: 'ask-real-names'; readonly ask: boolean }
  | { readonly type: 'give-real-name'; readonly name: string };

export type VoteCommand = {
  /** Of the vote that it is meant for. Without it, the command is for the current or next one. */
  readonly number?: number;
} & (
  | { readonly type: 'open-vote' }
  | { readonly type: 'reveal-vote' }
  | { readonly type: 'close-vote' }
  | { readonly type: 'vote'; readonly move: Move }
);

export interface ConfigureCommand {
  readonly type: 'configure';
  readonly settings: Partial<Omit<Settings, 'puzzle'>>;
}

export type ActivityCommand = {
  /** The `activityNumber` that the sender saw. Without it, the command is for whatever is going on. */
  readonly during?: number;
} & (
  | OpeningCommand
  | PlaybackCommand
  /** `afterMove` is the seat's count of moves, so that a repeat cannot undo later ones. */
  | { readonly type: 'restart'; readonly afterMove?: number }
  | { readonly type: 'set-ready'; readonly ready: boolean }
  | { readonly type: 'show-board'; readonly playerId: string | null }
  | { readonly type: 'give-up' }
  | { readonly type: 'end' }
);

export type OpeningCommand = StartCommand | ExploreCommand | PresentCommand | { readonly type: 'to-lobby' };

export interface ExploreCommand {
  readonly type: 'explore';
  readonly puzzle?: PuzzleOptions;
}

export interface StartCommand {
  readonly type: 'start';
  readonly puzzle?: PuzzleOptions;
  readonly winBy?: WinBy;
  readonly timeLimitMs?: number | null;
}

export interface PresentCommand {
  readonly type: 'present';
  readonly puzzle: PuzzleOptions;
  readonly method?: Method;
  /** Shows the run as a lesson, with its code in this language. */
  readonly lesson?: LessonLanguage;
  /** Legal moves (`AC AB CB`) to show in place of a solver's. */
  readonly script?: string;
}

export interface PlaybackCommand {
  readonly type: 'playback';
  readonly playing?: boolean;
  readonly speed?: number;
  /** In decimal. */
  readonly seek?: string;
  /** In a lesson, and in decimal. */
  readonly step?: string;
  readonly language?: LessonLanguage;
}

export interface MoveRequest {
  readonly roundId: string;
  /** Counted from 1, per seat and per round, so that a resend counts once. */
  readonly number: number;
  readonly move: Move;
  /** The sender's estimate of the time since the start. */
  readonly timeMs?: number;
}

export interface JoinRequest {
  readonly tokenHash: string;
  /** Whether a token that the room does not know gets a new seat. */
  readonly seatIfNew?: boolean;
  readonly name?: string;
  readonly device?: string;
  /** A reconnect that nobody asked for, which must not take the seat from another device. */
  readonly resume?: boolean;
}
