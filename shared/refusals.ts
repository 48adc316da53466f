/** Why the rules forbid a move. */
export type IllegalMoveReason = 'no-such-rod' | 'same-rod' | 'empty-rod' | 'larger-on-smaller' | 'against-rule';

export type RefusalCode =
  | IllegalMoveReason
  // What was sent
  | 'malformed'
  | 'unsupported-protocol'
  | 'invalid-code'
  | 'invalid-name'
  | 'invalid-puzzle'
  | 'invalid-time-limit'
  | 'invalid-playback'
  | 'out-of-order'
  | 'not-found'
  // Getting in, and staying in
  | 'no-such-room'
  | 'no-such-round'
  | 'unknown-token'
  | 'room-locked'
  | 'removed'
  | 'replaced'
  | 'left'
  | 'room-deleted'
  | 'foreign-origin'
  // Who may
  | 'not-host'
  | 'not-allowed'
  | 'no-seat'
  | 'no-such-player'
  | 'host-active'
  // When
  | 'not-started'
  | 'round-in-progress'
  | 'round-over'
  | 'no-round'
  | 'no-run'
  | 'no-racers'
  | 'no-vote'
  | 'vote-open'
  | 'paused'
  | 'stale'
  // Limits
  | 'room-full'
  | 'server-full'
  | 'too-large'
  | 'too-fast'
  | 'too-many-moves'
  | 'too-many-codes'
  | 'too-many-rooms'
  | 'too-many-checks'
  | 'checker-busy'
  // Trouble
  | 'storage-unavailable'
  | 'room-damaged'
  | 'restarting'
  | 'superseded'
  | 'elsewhere'
  | 'internal'
  | 'unreachable'
  | 'closed';

/** A refusal as it travels: a stable code for programs, and a sentence fit to show. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
}

/** A refusal as it is thrown. */
export class RefusalError extends Error implements Refusal {
  override readonly name = 'RefusalError';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }

  static from({ code, message }: Refusal): RefusalError {
    return new RefusalError(code, message);
  }

  toJSON(): Refusal {
    return { code: this.code, message: this.message };
  }
}

/** A pupil has a teacher and a class, where a friend has a host and a room. No message holds a user's text. */
export function inClassWords({ code, message }: Refusal): RefusalError {
  const reworded = message
    .replace(/\b([Tt]he) host\b/g, '$1 teacher')
    .replace(/\broom\b/g, 'class')
    .replace(/\bplayer\b/g, 'pupil');
  return new RefusalError(code, reworded);
}

/** Said in the same words by the server, and by a client that can tell without asking. */
export const MOVE_REFUSALS = {
  noRound: { code: 'no-round', message: 'No round is being played.' },
  notStarted: { code: 'not-started', message: 'The round has not started yet.' },
  roundOver: { code: 'round-over', message: 'That round is over.' },
  seatDone: { code: 'round-over', message: 'You have finished or given up, so this round is over for you.' },
  paused: { code: 'paused', message: 'The teacher has paused the class.' },
  noSeat: { code: 'no-seat', message: 'You are watching this round, so you have no board to move on.' },
} as const satisfies Record<string, Refusal>;
