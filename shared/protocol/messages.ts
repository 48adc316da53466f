import type { Refusal } from '../refusals.ts';
import type { MatchState, Standing } from '../view/match.ts';
import type { OwnState, PlayerState, RoomKind, RoomState, RoundState } from '../view/state.ts';

export const PROTOCOL_VERSION = 1;

/** socket.io's `auth`. With a token it asks for a seat, and without one it watches. */
export interface Handshake {
  readonly protocol: number;
  readonly code: string;
  readonly token?: string;
  readonly seatIfNew?: boolean;
  readonly name?: string;
  readonly device?: string;
  readonly resume?: boolean;
  /** With a teacher's token: watches as the projector does, takes no seat, and may send the teacher's commands. */
  readonly remote?: boolean;
  /** Features. Names that the server does not know are ignored. */
  readonly supports?: readonly string[];
  /** Whether a large state may come in parts, by which the client can tell a slow link from a dead one. */
  readonly parts?: boolean;
}

export type TimedMove = readonly [from: number, to: number, timeMs?: number];

/** On the wire it is the arguments that `move-codec.ts` makes of it. */
export interface MovesMessage {
  readonly round: string;
  /** The number of the first move listed. */
  readonly first: number;
  readonly moves: readonly TimedMove[];
  /** Echoed in a refusal, so that a client can tell which of its tries was refused. */
  readonly attempt?: number;
}

export interface MoveRefusal extends Refusal {
  /** This move did not count, nor did any after it in the message. */
  readonly number?: number;
  readonly attempt?: number;
}

export type Reply<Answer = unknown> =
  ({ readonly ok: true } & Answer) | { readonly ok: false; readonly error: Refusal };

/** All of the state that does not grow with the room. */
export interface RoomHeader extends Omit<RoomState, 'players' | 'version' | 'match'> {
  readonly match?: Omit<MatchState, 'standings'>;
}

export interface RoundTally {
  readonly id: string;
  readonly moves: number;
}

/** Takes effect with the `state` or `update` that follows it, and holds what that shared view lacks of you. */
export interface You extends OwnState {
  readonly playerId: string;
  /** For a lean pupil, whose state lists only a few: their own entry. */
  readonly player?: PlayerState;
  /** How many of your moves counted in the last round that you played to its end, in case you missed that end. */
  readonly lastRound?: RoundTally;
  /** In a class's match, whose standings list only the leaders. */
  readonly standing?: Standing;
  /** Where each player has a round of their own. */
  readonly round?: RoundState;
  /** For the host among friends. */
  readonly removed?: RoomState['removed'];
}

/** What changed for one audience between two versions of the room. */
export interface Update {
  readonly since: number;
  readonly version: number;
  /** Move and progress records, applied first. */
  readonly moves?: string;
  /** Replaces everything in the state but `players` and a match's `standings`. */
  readonly header?: RoomHeader;
  /** Each replaces the player with its id, or is new. */
  readonly players?: readonly PlayerState[];
  readonly gone?: readonly string[];
  readonly standings?: readonly Standing[];
}

export interface LogsRequest {
  /** The `activityNumber` of the round. */
  readonly during: number;
  readonly players: readonly string[];
}

export interface SeatLog {
  readonly playerId: string;
  readonly earlierMoves?: number;
  readonly log: string;
}

/** It answers for only the first `answered` players, and leaves out those whose boards may not be seen. */
export interface LogsAnswer {
  readonly answered: number;
  readonly logs: readonly SeatLog[];
}

/** Each event that the server sends, with its arguments. `own` is the receiver's own move records. */
export interface ServerEvents {
  you: [you: You];
  /** Players who go before those of the `state` that follows. */
  part: [players: readonly PlayerState[]];
  state: [state: RoomState];
  update: [update: Update, own?: string];
  /** An update of move records alone, each of which raises the version by one. */
  m: [text: string, own?: string];
  refused: [refusal: MoveRefusal];
  closed: [reason: Refusal];
}

export type ServerMessage = { [Name in keyof ServerEvents]: [Name, ...ServerEvents[Name]] }[keyof ServerEvents];

export interface CreateRoomRequest {
  readonly kind: RoomKind;
  readonly name?: string;
  /** Of the names that the room gives out, as a tag such as `es-MX`. One that the server does not have means English. */
  readonly language?: string;
  /** Bringing one's own token makes the request safe to retry. */
  readonly token?: string;
}

export interface CreatedRoom {
  readonly code: string;
  readonly token: string;
  readonly playerId: string;
}
