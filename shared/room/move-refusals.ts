import type { Refusal } from '../refusals.ts';

/** Said in the same words by the server, and by a client that can tell without asking. */
export const MOVE_REFUSALS = {
  noRound: { code: 'no-round', message: 'No round is being played.' },
  notStarted: { code: 'not-started', message: 'The round has not started yet.' },
  roundOver: { code: 'round-over', message: 'That round is over.' },
  seatDone: { code: 'round-over', message: 'You have finished or given up, so this round is over for you.' },
  paused: { code: 'paused', message: 'The teacher has paused the class.' },
  noSeat: { code: 'no-seat', message: 'You are watching this round, so you have no board to move on.' },
} as const satisfies Record<string, Refusal>;
