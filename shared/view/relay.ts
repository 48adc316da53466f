// A relay as clients see it: each team shares one tower, and its people are the call stack.
import type { Position, Puzzle } from '../puzzle/puzzle.ts';
import type { OpenCall, TowerCall, WrongChoice } from '../solver/choices.ts';

export interface RelayState {
  /** What each team solves, in order. */
  readonly towers: readonly Puzzle[];
  readonly teams: readonly TeamState[];
  /** Every team has finished, or the host has stopped them. */
  readonly over: boolean;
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
  /** When the turn began, or a wrong choice gave its holder more time. */
  readonly since: number;
  /** Who holds or held each call of this tower, in the order in which they were made. Only where a tree is drawn. */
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

/** The index of the first team to finish, or until one has, of the one that has come furthest. */
export function leaderOf(teams: readonly Pick<TeamState, 'moves' | 'rank'>[]): number {
  const winner = teams.findIndex(({ rank }) => rank === 1);
  const most = Math.max(...teams.map(({ moves }) => moves));
  return winner >= 0 ? winner : teams.findIndex(({ moves }) => moves === most);
}

/** The call whose turn it is, if it is this player's. */
export function callOf(relay: RelayState | undefined, playerId: string | undefined): TowerCall | undefined {
  const call = relay && !relay.over ? relay.teams[relay.team ?? -1]?.board?.stack.at(-1) : undefined;
  return call && call.playerId === playerId ? { disks: call.disks, from: call.from, to: call.to } : undefined;
}
