// What this browser remembers of its rooms.
import { createToken } from '../../sdk/index.ts';
import { keepInTab, keptInTab, load, save, watchOtherTabs } from '../ui/storage.ts';

const RECENT_ROOMS = 6;

/** Stored before it is first used, so that a reload in mid-handshake makes no second seat. */
export function tokenFor(code: string): string {
  const token = load(`token:${code}`) ?? keptInTab(`token:${code}`) ?? createToken();
  keepToken(code, token);
  return token;
}

export function keepToken(code: string, token: string | undefined, isTeacher = false): void {
  for (const keep of [save, keepInTab]) {
    keep(`token:${code}`, token);
    if (isTeacher || token === undefined) keep(`teacher:${code}`, token);
  }
}

/** Where storage is forbidden, the projector's window has it from the desk that opened it. */
export function teacherToken(code: string): string | undefined {
  try {
    return load(`teacher:${code}`) ?? keptInTab(`teacher:${code}`, opener ?? window);
  } catch {
    // Another site opened this window.
    return undefined;
  }
}

/** Calls back when the teacher signs out in another of this browser's windows. Returns the way to stop. */
export function onSignOut(code: string, listener: () => void): () => void {
  return watchOtherTabs(`teacher:${code}`, () => load(`teacher:${code}`) === undefined && listener());
}

export function forgetRoom(code: string): void {
  keepToken(code, undefined);
  save(`rounds:${code}`, undefined);
  dropFromRecent(code);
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

/** A replay does not know its room, so a teacher's browser remembers which rounds are its own class's. */
export function noteRounds(code: string, roundIds: readonly string[]): void {
  save(`rounds:${code}`, roundIds.join(' '));
}

export function teacherTokenForRound(roundId: string): string | undefined {
  const code = recentRooms().find((recent) => load(`rounds:${recent}`)?.split(' ').includes(roundId));
  return code && teacherToken(code);
}
