import type { Move, Position, Puzzle } from '../../shared/puzzle/puzzle.ts';
import type { Refusal } from '../../shared/refusals.ts';
import type { Report } from '../../shared/room/report.ts';
import type { BotStrength, RoomState, Settings, WinBy } from '../../shared/room/state.ts';
import type { SolverOptions } from '../../shared/solver/solver.ts';
import type { LessonLanguage } from '../../shared/solver/trace.ts';
import type { Classroom } from './classroom.ts';

/**
 * `reconnecting` mends itself, and moves and commands wait for it. `replaced` means that another tab or device has the
 * seat, until `reclaim()`. `closed` is final.
 */
export type Connection = 'connected' | 'reconnecting' | 'replaced' | 'closed';

export interface RoundOptions {
  readonly winBy?: WinBy;
  readonly timeLimitMs?: number | null;
}

export interface PresentOptions extends SolverOptions {
  /** Shows the run as a lesson, with its code in this language. */
  readonly lesson?: LessonLanguage;
  /** Legal moves to show in place of a solver's. They need not solve the puzzle. */
  readonly moves?: readonly Move[];
}

export interface PlaybackChange {
  readonly playing?: boolean;
  /** Moves a second. */
  readonly speed?: number;
  /** A move number. */
  readonly seek?: bigint | number;
  /** In a lesson, where calls and returns are steps as well as moves. */
  readonly step?: bigint | number;
  readonly language?: LessonLanguage;
}

export interface RunMoment {
  readonly move: bigint;
  readonly position: Position;
  /** In a lesson. */
  readonly step?: bigint;
}

/** One connection to a room. Whatever the server refuses rejects with a `RefusalError`. */
export interface Room {
  readonly code: string;
  /** The secret that takes this seat back. A viewer has none, and no player id. */
  readonly token: string | undefined;
  readonly playerId: string | undefined;
  readonly connection: Connection;
  /** Why the connection is not `connected`, when the server said why. */
  readonly problem: Refusal | undefined;
  /** What the server has confirmed. Replaced, never changed in place; unchanged players keep their identity. */
  readonly state: RoomState;
  /** Your own board in the current round, pending moves included. */
  readonly position: Position | undefined;
  /** Your moves in the current round, pending ones included. */
  readonly moveCount: number;
  /** The pending moves, for a program that is about to end and will give this to `joinRoom` as it is. */
  readonly unconfirmed: string | undefined;

  /** The server's clock, in milliseconds since 1970, whatever this device's clock says. */
  serverNow(): number;
  /** The same, but standing still while the room is paused. A round's and a run's instants are on this clock. */
  roomNow(): number;
  /** Calls the listener at once, then on every change. Returns the function that unsubscribes. */
  subscribe(listener: (state: RoomState) => void): () => void;
  /** The first state that passes the test. Rejects if the room is closed or replaced before then. */
  until(test: (state: RoomState) => unknown): Promise<RoomState>;

  /** Changes `position` before it returns, and resolves once stored, across reconnects. Calls may overlap. */
  move(from: number, to: number): Promise<void>;
  giveUp(): Promise<void>;
  rename(name: string): Promise<void>;
  setReady(ready: boolean): Promise<void>;
  /** Sit rounds out, or play again. In a round under way, turning to watching gives up. */
  setWatching(watching: boolean): Promise<void>;
  /** Take over from a host who has kept you waiting for a minute. The creator always may. */
  takeHosting(): Promise<void>;
  /** Ends your token everywhere, and resolves to its successor. To be safe against a crash, store one and pass it in. */
  replaceToken(token?: string): Promise<string>;

  /** Host: what the next round will be. */
  configure(settings: Partial<Omit<Settings, 'puzzle'>>): Promise<void>;
  /** Host: begins a round's countdown. With no puzzle, the room's settings choose one. */
  start(puzzle?: Puzzle, options?: RoundOptions): Promise<void>;
  /** Host: closes the round, which shows its results, or the run, which shows the lobby. */
  end(): Promise<void>;
  /** Host: from results or a run, back to the lobby. */
  toLobby(): Promise<void>;
  /** Host: a solver run for the room, paused at move 0. */
  present(puzzle: Puzzle, options?: PresentOptions): Promise<void>;
  playback(change: PlaybackChange): Promise<void>;
  /** Host, among friends. `remove` takes a bot or a ghost away. */
  addBot(strength: BotStrength): Promise<void>;
  /** Host, among friends: one racer's run from a replay, whose puzzle becomes the room's. */
  addGhost(roundId: string, playerId: string): Promise<void>;
  /** Host: hides the player, whose token no longer works, until `restore`. No rank or score changes. */
  remove(playerId: string): Promise<void>;
  restore(playerId: string): Promise<void>;
  /** Host: with no name, the server picks another. */
  renamePlayer(playerId: string, name?: string): Promise<void>;
  /** Host: a locked room seats no one new. */
  setLocked(locked: boolean): Promise<void>;
  /** Host: every player and round. */
  report(): Promise<Report>;
  /** Host: the same, for a spreadsheet. */
  reportCsv(): Promise<string>;
  /** Host: deletes the room and all its rounds, for everyone and for good. */
  delete(): Promise<void>;

  /** What teachers and pupils can do. Outside a class, all of it is refused. */
  readonly class: Classroom;

  /** Where the solver run stands at this instant. Undefined when there is none. */
  runNow(): RunMoment | undefined;

  /** Tests the connection now. Call it when a device wakes or its network returns. */
  checkConnection(): void;
  /** Takes the seat back after `replaced`. */
  reclaim(): void;
  /** Drops the connection and keeps the seat. */
  close(): void;
  /** Gives up the seat, and closes. If the server cannot be told within five seconds, it closes and rejects. */
  leave(): Promise<void>;
}
