// A relay as clients see it: each team shares one tower, and its people are the call stack.
import type { Position, Puzzle } from '../puzzle/puzzle.ts';
import type { OpenCall, TowerCall, WrongChoice } from '../solver/choices.ts';

export interface RelayState {
  /** What each team solves, in order. */
  readonly towers: readonly Puzzle[];
  readonly teams: readonly TeamState[];
  /** The index of your own. */
  readonly team?: number;
}

export interface TeamState {
  /** Over all its towers. With more than eight teams, a player is told of the others' only as they finish a tower. */
  readonly moves: number;
  readonly finished: boolean;
  /** In order of finishing. */
  readonly rank?: number;
  /** A player sees only their own team's. */
  readonly board?: TeamBoard;
}

export interface TeamBoard {
  /** An index of `towers`. */
  readonly tower: number;
  readonly position: Position;
  /** Outer call first. It is the last one's turn. Empty between towers, and at the end. */
  readonly stack: readonly HeldCall[];
  /** Rises with each choice that is played. */
  readonly turn: number;
  /** When the turn began, or its holder last tried something. */
  readonly since: number;
  /** Who holds or held each call of this tower, in the order in which they were made. A class's phones get it at the end. */
  readonly names?: readonly string[];
  /** Of this turn. A class's projector is not told. */
  readonly trouble?: { readonly count: number; readonly last: WrongChoice };
  /** For the teacher. */
  readonly members?: readonly string[];
}

export interface HeldCall extends OpenCall {
  readonly playerId: string;
  /** Empty for someone who has gone. */
  readonly name: string;
}

/** The call whose turn it is, if it is this player's. */
export function callOf(relay: RelayState | undefined, playerId: string | undefined): TowerCall | undefined {
  const call = relay?.teams[relay.team ?? -1]?.board?.stack.at(-1);
  return call && call.playerId === playerId ? { disks: call.disks, from: call.from, to: call.to } : undefined;
}
