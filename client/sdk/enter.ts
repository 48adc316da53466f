// The three ways into a room.
import type { CreatedRoom, CreateRoomRequest } from '../../shared/protocol/messages.ts';
import { type Refusal, RefusalError } from '../../shared/refusals.ts';
import { parseCode } from '../../shared/room/code.ts';
import type { RoomKind } from '../../shared/room/state.ts';
import { ConnectedRoom } from './connected-room.ts';
import { trimName } from './names.ts';
import type { Room } from './room.ts';
import { type Credentials, Session, UNREACHABLE } from './session.ts';
import { createToken } from './token.ts';

export interface EnterOptions {
  /** How long to keep trying to reach the server: 15 seconds unless given. */
  readonly timeoutMs?: number;
  /** Gives up entering. It has no effect on a room already entered. */
  readonly signal?: AbortSignal;
}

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
}

const TIMEOUT_MS = 15_000;
const RETRY_MS = 500;
const CANCELLED: Refusal = { code: 'closed', message: 'Entering the room was cancelled.' };

export async function createRoom(url: string | URL, options: CreateOptions = {}): Promise<Room> {
  const { kind = 'race', name, token = createToken() } = options;
  const { code } = await postRoom(baseOf(url), { kind, name: name && trimName(name), token }, options);
  return enter(url, { code, token }, options);
}

/** `code` may be as someone typed it, or a whole link. */
export function joinRoom(url: string | URL, code: string, options: JoinOptions = {}): Promise<Room> {
  // The token is made before the first try, so that a lost handshake and its retry share one seat.
  const { name, token = createToken(), seatIfNew = options.token === undefined } = options;
  return enter(url, { code, token, seatIfNew, name: name && trimName(name) }, options);
}

export function watchRoom(url: string | URL, code: string, options: EnterOptions = {}): Promise<Room> {
  return enter(url, { code }, options);
}

async function enter(
  url: string | URL,
  credentials: Credentials,
  { timeoutMs = TIMEOUT_MS, signal }: EnterOptions,
): Promise<Room> {
  const code = parseCode(credentials.code);
  if (!code) throw new RefusalError('invalid-code', 'A room code has six letters and digits.');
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
  return new ConnectedRoom(session);
}

async function postRoom(
  base: URL,
  request: CreateRoomRequest,
  { timeoutMs = TIMEOUT_MS, signal }: EnterOptions,
): Promise<CreatedRoom> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const deadline = signal ? AbortSignal.any([signal, timeout]) : timeout;
  let problem = UNREACHABLE;
  while (!timeout.aborted) {
    const answer = await post(new URL('api/rooms', base), request, deadline);
    if (answer && 'code' in answer) return answer;
    problem = answer?.error ?? UNREACHABLE;
    if (deadline.aborted || !['unreachable', 'restarting', 'storage-unavailable'].includes(problem.code)) break;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  throw RefusalError.from(signal?.aborted ? CANCELLED : problem);
}

/** Undefined if nothing answered, or only a proxy's error page did. */
async function post(
  url: URL,
  body: object,
  signal: AbortSignal,
): Promise<CreatedRoom | { readonly error?: Refusal } | undefined> {
  try {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body), signal });
    return await response.json();
  } catch {
    return undefined;
  }
}

/** The app's root, from its address or from any room's link. */
function baseOf(url: string | URL): URL {
  const { origin, pathname } = new URL(url);
  return new URL(origin + pathname.replace(/(\/[rw]\/[^/]+)?\/*$/i, '/'));
}
