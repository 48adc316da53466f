import type { Logger } from 'pino';
import { type Refusal, RefusalError } from '../shared/refusals.ts';
import { DamagedRecord, NewerFormat } from '../shared/room/stored/stored.ts';

/** Something that the operator must mend, said in one line. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

export const NO_SUCH_ROOM = new RefusalError(
  'no-such-room',
  'There is no room with that code. Check it and try again.',
);
export const STORAGE_UNAVAILABLE = new RefusalError(
  'storage-unavailable',
  'The server cannot save right now. Play goes on by itself as soon as it can.',
);
export const RESTARTING = new RefusalError('restarting', 'The server is restarting. You will be back in a moment.');
export const ELSEWHERE = new RefusalError(
  'elsewhere',
  'This room is moving to another server. You will be back in a moment.',
);
export const ROOM_DAMAGED = new RefusalError(
  'room-damaged',
  'What was saved under this code is damaged, so it cannot be opened. Whoever runs the server may have a backup.',
);
export const INTERNAL = new RefusalError('internal', 'Something went wrong on the server. Try again.');

/** What a client may be told of an error. Anything unforeseen goes to the log instead. */
export function refusalFor(error: unknown, log: Logger): Refusal {
  if (error instanceof RefusalError) return error.toJSON();
  if (error instanceof NewerFormat) return ELSEWHERE.toJSON();
  if (error instanceof DamagedRecord) {
    log.error({ cause: error.message }, 'a stored record is damaged');
    return ROOM_DAMAGED.toJSON();
  }
  log.error({ err: error }, 'unexpected error');
  return INTERNAL.toJSON();
}
