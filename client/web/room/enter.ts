import {
  createRoom,
  createToken,
  joinRoom,
  type RefusalCode,
  RefusalError,
  type Room,
  type RoomKind,
  watchRoom,
} from '../../sdk/index.ts';
import { LANGUAGE } from '../language/format.ts';
import { BASE_URL, type Role, recoveryToken } from '../paths.ts';
import {
  chosenName,
  dropFromRecent,
  forgetRoom,
  forgetSeatNotes,
  keepNextToken,
  keepToken,
  kindOf,
  nextToken,
  noteDesk,
  noteKind,
  noteLinkSaved,
  noteVisit,
  seatedToken,
  standingOf,
  teacherToken,
  tokenFor,
  wasDesk,
} from './memory.ts';
import { unconfirmedIn } from './unconfirmed.ts';
import { dropOffer, isDoubtful, noteRefusal, noteSeat, takeOffer } from './whose-seat.ts';

/** A short outage costs a press nothing, and after a long one no forgotten press takes effect. */
const SESSION = { commandTimeoutMs: 8000, supports: ['lean'] } as const;

/** Waits here for its page, which then needs no second connection. */
let created: Room | undefined;

/** Makes a room, lets `prepare` set it up, and returns its code. The caller goes on to the room's page. */
export async function openNewRoom(
  kind: RoomKind,
  signal: AbortSignal,
  prepare?: (room: Room) => Promise<void>,
): Promise<string> {
  const token = createToken();
  const room = await createRoom(BASE_URL, { kind, name: chosenName(), language: LANGUAGE, token, signal, ...SESSION });
  keepToken(room.code, token, kind === 'class');
  try {
    await prepare?.(room);
    signal.throwIfAborted();
  } catch (error) {
    room.close();
    throw error;
  }
  created = room;
  return room.code;
}

/** What has to be said or asked before this browser can go in. */
export type Obstacle = 'signed-out' | 'has-desk' | 'has-seat' | 'same-pupil';

export async function enterRoom(code: string, role: Role, signal: AbortSignal): Promise<Room | Obstacle> {
  const kind = kindOf(code);
  if (kind) noteKind(code, kind);
  try {
    const room = await (role === 'watch' ? watch(code, signal) : join(code, signal));
    if (typeof room !== 'string') noteKind(code, room.state.kind);
    return room;
  } catch (error) {
    if (isRefusal(error, 'no-such-room')) forgetRoom(code);
    // The token stays, or a reload would undo the removal.
    if (isRefusal(error, 'removed')) dropFromRecent(code);
    if (error instanceof RefusalError && role === 'play') noteRefusal(code, error.code);
    throw error;
  }
}

function watch(code: string, signal: AbortSignal): Promise<Room> {
  const enter = (token?: string): Promise<Room> => watchRoom(BASE_URL, code, { token, signal, ...SESSION });
  return teacherToken(code) ? asTeacher(code, enter) : enter();
}

async function join(code: string, signal: AbortSignal): Promise<Room | Obstacle> {
  const recovered = recoveryToken(location.hash);
  const offer = takeOffer(code);
  const held = seatedToken(code);
  const waiting = created?.code === code ? created : undefined;
  created = undefined;
  const resume = (token?: string, seatIfNew = false): Promise<Room> =>
    joinRoom(BASE_URL, code, { token, seatIfNew, signal, ...SESSION });

  let room: Room;
  if (waiting) room = waiting;
  else if (recovered) room = await resume(recovered);
  else if (offer && offer.token !== held) {
    if (teacherToken(code)) return 'has-desk';
    if (offer.from === 'link' && held && !standingOf(code)) return 'has-seat';
    room = await resume(offer.token, offer.from === 'newcomer');
  } else if (teacherToken(code)) room = await asTeacher(code, resume);
  else if (!offer && (wasDesk(code) || isDoubtful(code))) {
    // If the class has been deleted, that is the thing to say.
    (await watch(code, signal)).close();
    return wasDesk(code) ? 'signed-out' : 'same-pupil';
  } else {
    // A pupil whose link has been replaced must hear so, and not become a second pupil.
    const seatIfNew = !held || kindOf(code) !== 'class';
    const seat = { token: tokenFor(code), seatIfNew, name: chosenName(), unconfirmed: unconfirmedIn(code) };
    room = await joinRoom(BASE_URL, code, { ...seat, signal, ...SESSION });
  }
  // Whoever has left meanwhile may have signed out, too.
  if (signal.aborted) return room;

  // The address bar may be on the wall.
  if (recovered) history.replaceState(history.state, '', location.pathname + location.search);
  if (room.token !== held) forgetSeatNotes(code);
  if (recovered) noteLinkSaved(code, true);
  dropOffer(code);
  const isTeacher = room.state.kind === 'class' && room.playerId === room.state.hostId;
  keepToken(code, room.token, isTeacher);
  // Taking the desk has cut off any replacement that was still on its way.
  if (isTeacher) keepNextToken(code, undefined);
  noteDesk(code, isTeacher);
  noteSeat(room);
  noteVisit(code);
  return room;
}

/** A replacement of the token may have reached the server though its answer never came back. */
async function asTeacher(code: string, enter: (token?: string) => Promise<Room>): Promise<Room> {
  const tried = teacherToken(code);
  try {
    return await enter(tried);
  } catch (error) {
    const newer = nextToken(code) ?? teacherToken(code);
    if (!isRefusal(error, 'unknown-token', 'not-host') || !newer || newer === tried) throw error;
    return enter(newer);
  }
}

function isRefusal(error: unknown, ...codes: RefusalCode[]): boolean {
  return error instanceof RefusalError && codes.includes(error.code);
}
