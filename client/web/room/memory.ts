// What this browser remembers of its rooms.
import { createToken } from '../../sdk/index.ts';
import { keepInTab, keptInTab, load, save } from '../ui/storage.ts';

const RECENT_ROOMS = 6;

/** Stored before it is first used, so that a reload in mid-handshake makes no second seat. */
export function tokenFor(code: string): string {
  const token = load(`token:${code}`) ?? keptInTab(`token:${code}`) ?? createToken();
  keepToken(code, token);
  keepInTab(`token:${code}`, token);
  return token;
}

export function keepToken(code: string, token: string): void {
  save(`token:${code}`, token);
}

export function forgetRoom(code: string): void {
  save(`token:${code}`, undefined);
  keepInTab(`token:${code}`, undefined);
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
