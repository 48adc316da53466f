export { recoveryPart, recoveryToken, seatPart, seatToken, secretPart } from '../../shared/links/link.ts';

/** The root of the app and of its server, which may lie under a prefix such as `/hanoi/`. */
export const BASE_URL = new URL(document.baseURI);

export const HOME_PATH = BASE_URL.pathname;

export type Role = 'play' | 'watch';

export function roomPath(code: string, role: Role): string {
  return `${HOME_PATH}${role === 'play' ? 'r' : 'w'}/${code}`;
}

export function replayPath(roundId: string): string {
  return `${HOME_PATH}replay/${roundId}`;
}
