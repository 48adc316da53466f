// The three ways into a room.

import { requireCode } from '../../shared/links/code.ts';
import type { CreatedRoom, CreateRoomRequest } from '../../shared/protocol/messages.ts';
import { RefusalError } from '../../shared/refusals.ts';
import type { RoomKind } from '../../shared/view/state.ts';
import { baseOf, callApi } from './api.ts';
import type { Credentials } from './credentials.ts';
import { createToken, trimName } from './credentials.ts';
import { CANCELLED, type RetryOptions, TIMEOUT_MS, UNREACHABLE, withTimeout } from './retry.ts';
import type { Room } from './room.ts';
import { ConnectedRoom } from './room.ts';
import { Session, type SessionOptions } from './session.ts';

export interface CreateOptions extends RetryOptions, SessionOptions {
  /** A race's host has a seat; a class's teacher has none. */
  readonly kind?: RoomKind;
  readonly name?: string;
  /** Of the names that the room gives out, such as `es`. */
  readonly language?: string;
  /** From `createToken`. The same token always gets the same room. */
  readonly token?: string;
}

export interface JoinOptions extends RetryOptions, SessionOptions {
  /** For a new seat. The server gives one if there is none. */
  readonly name?: string;
  /** Takes its own seat, or hosting, back. */
  readonly token?: string;
  /** Lets a token from `createToken` that the room does not know take a new seat. */
  readonly seatIfNew?: boolean;
  /** An earlier `room.unconfirmed`. Whichever of its moves the seat still lacks are sent again. */
  readonly unconfirmed?: string;
}

export interface WatchOptions extends RetryOptions, SessionOptions {
  /** The host's. The viewer sees no more than any other, but can give the host's commands. */
  readonly token?: string;
}

export async function createRoom(url: string | URL, options: CreateOptions = {}): Promise<Room> {
  const { kind = 'race', name, language, token = createToken(), timeoutMs = TIMEOUT_MS, signal } = options;
  const began = performance.now();
  const body: CreateRoomRequest = { kind, name: name && trimName(name), language, token };
  const { code }: CreatedRoom = JSON.parse(
    await callApi(baseOf(url), 'rooms', { method: 'POST', body, timeoutMs, signal }),
  );
  return enter(url, { code, token }, { ...options, timeoutMs: timeoutMs - (performance.now() - began) });
}

/** `code` may be as someone typed it, or a whole link. */
export function joinRoom(url: string | URL, code: string, options: JoinOptions = {}): Promise<Room> {
  // The token is made before the first try, so that a lost handshake and its retry share one seat.
  const { name, token = createToken(), seatIfNew = options.token === undefined } = options;
  return enter(url, { code, token, seatIfNew, name: name && trimName(name) }, options);
}

export function watchRoom(url: string | URL, code: string, options: WatchOptions = {}): Promise<Room> {
  const { token } = options;
  return enter(url, token === undefined ? { code } : { code, token, remote: true }, options);
}

async function enter(url: string | URL, credentials: Credentials, options: JoinOptions): Promise<Room> {
  const code = requireCode(credentials.code);
  const unconfirmed = options.unconfirmed && JSON.parse(options.unconfirmed);
  if (options.signal?.aborted) throw RefusalError.from(CANCELLED);
  const session = new Session(baseOf(url), { ...credentials, code }, options);
  await withTimeout(options, (expired, startAgain) => {
    session.onPart = startAgain;
    expired.onabort = (): void => session.end(options.signal?.aborted ? CANCELLED : (session.problem ?? UNREACHABLE));
    return readiness(session);
  });
  session.onPart = undefined;
  if (unconfirmed) session.restore(unconfirmed);
  return new ConnectedRoom(session);
}

function readiness(session: Session): Promise<void> {
  return new Promise((resolve, reject) => {
    const stop = session.onChange(() => {
      if (session.ending) reject(session.ending);
      else if (session.isReady) resolve();
      if (session.ending || session.isReady) stop();
    });
  });
}
