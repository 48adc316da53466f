import {
  createRoom,
  createToken,
  joinRoom,
  RefusalError,
  type Room,
  type RoomKind,
  watchRoom,
} from '../../sdk/index.ts';
import { BASE_URL, type Role, recoveryToken } from '../paths.ts';
import { chosenName, dropFromRecent, forgetRoom, keepToken, noteVisit, teacherToken, tokenFor } from './memory.ts';
import { unconfirmedIn } from './unconfirmed.ts';

/** Waits here for its page, which then needs no second connection. */
let created: Room | undefined;

/** Makes a room, lets `prepare` set it up, and returns its code. The caller goes on to the room's page. */
export async function openNewRoom(
  kind: RoomKind,
  signal: AbortSignal,
  prepare?: (room: Room) => Promise<void>,
): Promise<string> {
  const token = createToken();
  const room = await createRoom(BASE_URL, { kind, name: chosenName(), token, signal });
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

export async function enterRoom(code: string, role: Role, signal: AbortSignal): Promise<Room> {
  if (role === 'watch') return watchRoom(BASE_URL, code, { token: teacherToken(code), signal });
  const recovered = recoveryToken(location.hash);
  const token = recovered ?? tokenFor(code);
  const waiting = created?.code === code ? created : undefined;
  created = undefined;
  try {
    const options = { token, seatIfNew: !recovered, name: chosenName(), unconfirmed: unconfirmedIn(code), signal };
    const room = waiting ?? (await joinRoom(BASE_URL, code, options));
    // The address bar may be on the wall.
    if (recovered) history.replaceState(history.state, '', location.pathname);
    keepToken(code, token, room.state.kind === 'class' && room.playerId === room.state.hostId);
    noteVisit(code);
    return room;
  } catch (error) {
    if (error instanceof RefusalError && error.code === 'no-such-room') forgetRoom(code);
    // The token stays, or a reload would undo the removal.
    if (error instanceof RefusalError && error.code === 'removed') dropFromRecent(code);
    throw error;
  }
}
