// The way into a room. What a first visit does not need is loaded on demand.
import { RefusalError, type Room, watchRoom } from '../../sdk/index.ts';
import { BASE_URL, type Role } from '../paths.ts';
import { keptInTab } from '../ui/storage.ts';
import { dropFromRecent, forgetRoom, kindOf, noteKind, teacherToken, wasDesk } from './memory.ts';
import { noteEntry, type Obstacle, SESSION, takeCreated, takeOwnSeat } from './visit.ts';

export async function enterRoom(code: string, role: Role, signal: AbortSignal): Promise<Room | Obstacle> {
  const kind = kindOf(code);
  if (kind) noteKind(code, kind);
  try {
    const room = await (role === 'watch' ? watch(code, signal) : join(code, signal));
    if (typeof room !== 'string') noteKind(code, room.state.kind);
    return room;
  } catch (error) {
    const refusal = error instanceof RefusalError && error.code;
    if (refusal === 'no-such-room') forgetRoom(code);
    // The token stays, or a reload would undo the removal.
    if (refusal === 'removed') dropFromRecent(code);
    throw error;
  }
}

async function watch(code: string, signal: AbortSignal): Promise<Room> {
  const enter = (token?: string): Promise<Room> => watchRoom(BASE_URL, code, { token, signal, ...SESSION });
  return teacherToken(code) ? (await import('./come-back.ts')).asTeacher(code, enter) : enter();
}

async function join(code: string, signal: AbortSignal): Promise<Room | Obstacle> {
  if (location.hash || keptInTab(`offer:${code}`) || kindOf(code) === 'class' || wasDesk(code)) {
    return (await import('./come-back.ts')).comeBack(code, signal);
  }
  const room = takeCreated(code) ?? (await takeOwnSeat(code, true, signal));
  if (!signal.aborted) noteEntry(room);
  return room;
}
