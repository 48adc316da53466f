// The stored format. Events record outcomes, so that replaying them needs no solver, clock or luck.
import type { Move, Position, Puzzle } from '../puzzle/puzzle.ts';

import type { Script } from './rivals/script.ts';
import type { Role } from './room.ts';
import type { LessonState, RunState, Settings, WinBy } from './state.ts';

export type RosterEvent =
  | {
      readonly type: 'joined';
      readonly player: string;
      readonly tokenHash?: string;
      readonly script?: Script;
      readonly name: string;
      readonly role: Role;
      readonly at: number;
    }
  | { readonly type: 'connected'; readonly player: string; readonly device?: string; readonly at: number }
  | { readonly type: 'disconnected'; readonly player: string; readonly at: number }
  | { readonly type: 'renamed'; readonly player: string; readonly name: string }
  | { readonly type: 'role-set'; readonly player: string; readonly role: Role }
  | { readonly type: 'ready-set'; readonly player: string; readonly ready: boolean }
  | { readonly type: 'token-replaced'; readonly player: string; readonly tokenHash: string }
  /** A command was accepted. Its own events follow. */
  | { readonly type: 'commanded'; readonly player: string; readonly key?: string; readonly at: number }
  | { readonly type: 'left'; readonly player: string }
  | { readonly type: 'removed'; readonly player: string }
  | { readonly type: 'restored'; readonly player: string }
  /** Stored without the name, which is kept apart from the journal. */
  | { readonly type: 'real-name-given'; readonly player: string; readonly realName?: string };

export type RoomEvent =
  | RosterEvent
  | { readonly type: 'host-set'; readonly hostId: string; readonly at?: number }
  | { readonly type: 'lock-set'; readonly locked: boolean }
  | { readonly type: 'configured'; readonly settings: Settings }
  | { readonly type: 'real-names-asked'; readonly asked: boolean }
  | { readonly type: 'board-shown'; readonly shownId?: string }
  | { readonly type: 'paused'; readonly at: number }
  | { readonly type: 'resumed'; readonly afterMs: number }
  | { readonly type: 'lobby-opened' }
  | RaceOpened
  | RaceEvent
  | RunOpened
  | PlaybackSet
  | { readonly type: 'vote-opened'; readonly number: number }
  | { readonly type: 'voted'; readonly player: string; readonly move: Move }
  | { readonly type: 'vote-revealed'; readonly answer: Move }
  | { readonly type: 'vote-closed' };

export interface RaceOpened {
  readonly type: 'race-opened';
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly par: number;
  readonly winBy: WinBy;
  readonly startsAt: number;
  readonly endsAt?: number;
  readonly players: readonly string[];
  readonly exploring?: true;
}

/** Until `graceUntil`, a move may claim any time back to `since`. */
export interface Outage {
  readonly since: number;
  readonly graceUntil: number;
}

export type RaceEvent =
  | { readonly type: 'seated'; readonly player: string; readonly timeMs?: number }
  | { readonly type: 'restarted'; readonly player: string; readonly timeMs: number }
  | { readonly type: 'unseated'; readonly player: string }
  | { readonly type: 'race-began' }
  | Moved
  | { readonly type: 'gave-up'; readonly player: string; readonly timeMs?: number }
  | { readonly type: 'carried-on'; readonly player: string }
  | { readonly type: 'outage-noted'; readonly outage: Outage }
  | { readonly type: 'end-set'; readonly endsAt: number }
  | {
      readonly type: 'race-ended';
      readonly at: number;
      readonly closedAt: number;
      readonly results: readonly Result[];
    };

export interface Moved {
  readonly type: 'moved';
  readonly player: string;
  readonly move: Move;
  readonly timeMs: number;
  readonly movesLeft: number;
}

export interface Result {
  readonly player: string;
  readonly rank: number;
  readonly points: number;
}

export interface RunOpened {
  readonly type: 'run-opened';
  readonly plan: RunPlan;
  readonly playback: Playback;
}

export interface RunPlan {
  readonly puzzle: Puzzle;
  readonly method: RunState['method'];
  readonly length: string;
  readonly optimal: boolean;
  readonly script?: string;
}

export interface PlaybackSet {
  readonly type: 'playback-set';
  readonly playback: Playback;
}

export interface Playback {
  readonly playing: boolean;
  readonly speed: number;
  readonly anchorMove: string;
  readonly anchorAt: number;
  readonly anchorPosition: Position;
  readonly lesson?: LessonState;
}
