// What this browser remembers of its rooms.
import { createToken, type RoomKind } from '../../sdk/index.ts';
import {
  isForgotten,
  isLasting,
  keepInTab,
  keptInTab,
  load,
  save,
  tellOtherTabs,
  watchOtherTabs,
} from '../ui/storage.ts';

const RECENT_ROOMS = 6;

/** Stored before it is first used, so that a reload in mid-handshake makes no second seat. */
export function tokenFor(code: string): string {
  const known = teacherToken(code) ?? load(`token:${code}`);
  if (known) return known;
  const inTab = wasDesk(code) ? undefined : keptInTab(`token:${code}`);
  const token = inTab ?? createToken();
  keepToken(code, token);
  if (!inTab) noteStanding(code, 'unseated');
  return token;
}

/** Why the token has no seat: it is yet to get one, or the teacher has given the seat a new link. */
export function noteStanding(code: string, standing: 'unseated' | 'replaced' | undefined): void {
  keep(`standing:${code}`, standing);
}

/** In the tab's history only if nowhere else keeps it, since signing out cannot reach the older entries there. */
export function keep(key: string, value: string | undefined): void {
  save(key, value);
  keepInTab(key, isLasting(key) ? undefined : value);
}

export function kept(key: string): string | undefined {
  return load(key) ?? keptInTab(key);
}

export function keepToken(code: string, token: string | undefined, isTeacher = false): void {
  save(`token:${code}`, token);
  keepInTab(`token:${code}`, isTeacher ? undefined : token);
  if (isTeacher || token === undefined) keep(`teacher:${code}`, token);
}

/** Where storage is forbidden, the projector's window has it from the desk that opened it. */
function secret(key: string): string | undefined {
  if (isForgotten(key)) return undefined;
  const stored = load(key);
  if (stored !== undefined || isLasting(key)) return stored;
  try {
    return keptInTab(key) ?? keptInTab(key, opener ?? window);
  } catch {
    // Another site opened this window.
    return undefined;
  }
}

export function teacherToken(code: string): string | undefined {
  return secret(`teacher:${code}`);
}

/** A teacher's new token, from before it is sent until the server is known to have it. */
export function nextToken(code: string): string | undefined {
  return secret(`next:${code}`);
}

export function keepNextToken(code: string, token: string | undefined): void {
  keep(`next:${code}`, token);
}

/** Whether this place in the tab's history showed the desk. Going Back to it must not join the class as a pupil. */
export function wasDesk(code: string): boolean {
  return (keptInTab(`desk:${code}`) ?? keptInTab(`teacher:${code}`)) !== undefined;
}

export function noteDesk(code: string, isDesk: boolean): void {
  keepInTab(`desk:${code}`, isDesk ? 'yes' : undefined);
}

/** It outlives the room, so that a deleted class can be called a class. */
export function kindOf(code: string): RoomKind | undefined {
  const kind = teacherToken(code) ? 'class' : kept(`kind:${code}`);
  return kind === 'class' || kind === 'race' ? kind : undefined;
}

export function noteKind(code: string, kind: RoomKind): void {
  keep(`kind:${code}`, kind);
}

export function forgetRoom(code: string): void {
  keepToken(code, undefined);
  keepNextToken(code, undefined);
  keep(`title:${code}`, undefined);
  forgetSeatNotes(code);
  dropFromRecent(code);
}

/** What belongs to one seat, and must not pass to the next in this browser. */
export function forgetSeatNotes(code: string): void {
  for (const part of ['rounds', 'moves', 'standing', 'removed', 'name', 'saved']) keep(`${part}:${code}`, undefined);
}

export function signOut(code: string): void {
  forgetRoom(code);
  tellOtherTabs(`teacher:${code}`);
}

/** Calls back when the teacher has signed out in another of this browser's pages. Returns the way to stop. */
export function onSignOut(code: string, listener: () => void): () => void {
  const key = `teacher:${code}`;
  return watchOtherTabs(key, () => {
    // Without storage, this tab has a copy of its own.
    if (!isLasting(key)) forgetRoom(code);
    if (teacherToken(code) === undefined) listener();
  });
}

/** The latest first. */
export function recentRooms(): string[] {
  return load('recent')?.match(/\w+/g) ?? [];
}

export function noteVisit(code: string): void {
  // A teacher's classes stay, however many they are.
  const codes = [...new Set([code, ...recentRooms()])].filter((each, at) => at < RECENT_ROOMS || teacherToken(each));
  save('recent', codes.join(' '));
}

export function dropFromRecent(code: string): void {
  const others = recentRooms().filter((other) => other !== code);
  save('recent', others.join(' '));
}

export function chosenName(): string | undefined {
  return load('name');
}

export function rememberName(name: string): void {
  save('name', name);
}
