// The three ways into a room.
import type { CreatedRoom, CreateRoomRequest } from '../../shared/protocol/messages.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { requireCode } from '../../shared/room/code.ts';
import type { RoomKind } from '../../shared/room/state.ts';
import { baseOf, CANCELLED, callApi, type Patience, TIMEOUT_MS, UNREACHABLE } from './api.ts';
import { ConnectedRoom } from './connected-room.ts';
import { trimName } from './names.ts';
import type { Room, UnconfirmedMoves } from './room.ts';
import { type Credentials, Session } from './session.ts';
import { createToken } from './token.ts';

export type EnterOptions = Patience;

export interface CreateOptions extends EnterOptions {
  /** A race's host has a seat; a class's teacher has none. */
  readonly kind?: RoomKind;
  readonly name?: string;
  /** From `createToken`. The same token always gets the same room. */
  readonly token?: string;
}

export interface JoinOptions extends EnterOptions {
  /** For a new seat. The server gives one if there is none. */
  readonly name?: string;
  /** Takes its own seat, or hosting, back. */
  readonly token?: string;
  /** Lets a token from `createToken` that the room does not know take a new seat. */
  readonly seatIfNew?: boolean;
  /** An earlier `room.unconfirmed`. Whichever of its moves the seat still lacks are sent again. */
  readonly unconfirmed?: UnconfirmedMoves;
}

export interface WatchOptions extends EnterOptions {
  /** A teacher's. The viewer still sees only what the projector shows, but can give the teacher's commands. */
  readonly token?: string;
}

export async function createRoom(url: string | URL, options: CreateOptions = {}): Promise<Room> {
  const { kind = 'race', name, token = createToken(), timeoutMs, signal } = options;
  const body: CreateRoomRequest = { kind, name: name && trimName(name), token };
  const { code }: CreatedRoom = JSON.parse(
    await callApi(baseOf(url), 'rooms', { method: 'POST', body, timeoutMs, signal }),
  );
  return enter(url, { code, token }, options);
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

async function enter(
  url: string | URL,
  credentials: Credentials,
  { timeoutMs = TIMEOUT_MS, signal, unconfirmed }: JoinOptions,
): Promise<Room> {
  const code = requireCode(credentials.code);
  if (signal?.aborted) throw RefusalError.from(CANCELLED);
  const session = new Session(baseOf(url), { ...credentials, code });
  const cancel = (): void => session.end(CANCELLED);
  const timer = setTimeout(() => session.end(session.problem ?? UNREACHABLE), timeoutMs);
  signal?.addEventListener('abort', cancel);
  try {
    await new Promise<void>((resolve, reject) => {
      const stop = session.onChange(() => {
        if (session.ending) reject(session.ending);
        else if (session.isReady) resolve();
        if (session.ending || session.isReady) stop();
      });
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
  if (unconfirmed) session.restore(unconfirmed);
  return new ConnectedRoom(session);
}
