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
  const token = (wasDesk(code) ? undefined : keptInTab(`token:${code}`)) ?? createToken();
  keepToken(code, token);
  return token;
}

export function keepToken(code: string, token: string | undefined, isTeacher = false): void {
  save(`token:${code}`, token);
  keepInTab(`token:${code}`, isTeacher ? undefined : token);
  if (isTeacher || token === undefined) keepSecret(`teacher:${code}`, token);
}

/** Signing out cannot reach the tab's older history, so a teacher's secrets go there only if nowhere else keeps them. */
function keepSecret(key: string, value: string | undefined): void {
  save(key, value);
  keepInTab(key, isLasting(key) ? undefined : value);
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
  keepSecret(`next:${code}`, token);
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
  const kind = teacherToken(code) ? 'class' : load(`kind:${code}`);
  return kind === 'class' || kind === 'race' ? kind : undefined;
}

export function noteKind(code: string, kind: RoomKind): void {
  save(`kind:${code}`, kind);
}

export function forgetRoom(code: string): void {
  keepToken(code, undefined);
  keepNextToken(code, undefined);
  for (const part of ['rounds', 'moves']) save(`${part}:${code}`, undefined);
  dropFromRecent(code);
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
  save('recent', [...new Set([code, ...recentRooms()])].slice(0, RECENT_ROOMS).join(' '));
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
