import type { Move, PuzzleOptions } from '../puzzle/puzzle.ts';
import type { Method } from '../solver/solver.ts';
import type { Settings, WinBy } from './state.ts';

/** Each command is safe to send twice: it states an outcome, or names the activity that it was meant for. */
export type Command = RosterCommand | ConfigureCommand | ActivityCommand;

export type RosterCommand =
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'set-watching'; readonly watching: boolean }
  | { readonly type: 'set-locked'; readonly locked: boolean }
  | { readonly type: 'remove'; readonly playerId: string }
  | { readonly type: 'take-hosting' }
  | { readonly type: 'leave' };

export interface ConfigureCommand {
  readonly type: 'configure';
  readonly settings: Partial<Settings>;
}

export type ActivityCommand = {
  /** The `activityNumber` that the sender saw. Without it, the command is for whatever is going on. */
  readonly during?: number;
} & (
  | StartCommand
  | PresentCommand
  | PlaybackCommand
  | { readonly type: 'set-ready'; readonly ready: boolean }
  | { readonly type: 'give-up' }
  | { readonly type: 'end' }
  | { readonly type: 'to-lobby' }
);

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
}

export interface PlaybackCommand {
  readonly type: 'playback';
  readonly playing?: boolean;
  readonly speed?: number;
  /** In decimal. */
  readonly seek?: string;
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
