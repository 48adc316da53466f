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
  | 'wrong-choice'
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

/** What a client needs, beside the code, to word a refusal in its own language. */
export interface RefusalParams {
  /** Whether the reader has a teacher and a class, and not a host and a room. */
  readonly inClass?: boolean;
  /** Which of the code's causes it was, where it has several. A client may not know the newer ones. */
  readonly cause?: string;
  /** The limit that was met. */
  readonly most?: number;
}

/** A refusal as it travels: a stable code for programs, and an English sentence fit to show. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
  readonly params?: RefusalParams;
}

/** A refusal as it is thrown. */
export class RefusalError extends Error implements Refusal {
  override readonly name = 'RefusalError';
  readonly code: RefusalCode;
  readonly params: RefusalParams | undefined;

  constructor(code: RefusalCode, message: string, params?: RefusalParams) {
    super(message);
    this.code = code;
    this.params = params;
  }

  static from({ code, message, params }: Refusal): RefusalError {
    return new RefusalError(code, message, params);
  }

  toJSON(): Refusal {
    return { code: this.code, message: this.message, ...(this.params && { params: this.params }) };
  }
}

/** A pupil has a teacher and a class, where a friend has a host and a room. No message holds a user's text. */
export function inClassWords({ code, message, params }: Refusal): RefusalError {
  const reworded = message
    .replace(/\b([Tt]he) host\b/g, '$1 teacher')
    .replace(/\broom\b/g, 'class')
    .replace(/\bplayer\b/g, 'pupil');
  return new RefusalError(code, reworded, reworded === message ? params : { ...params, inClass: true });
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
