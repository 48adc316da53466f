import { createRoom, createToken, type Room, type RoomKind } from '../../sdk/index.ts';
import { LANGUAGE } from '../language/format.ts';
import { BASE_URL } from '../paths.ts';
import { chosenName, keepToken } from './memory.ts';
import { created, SESSION } from './visit.ts';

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
  created.set(room.code, room);
  return room.code;
}
