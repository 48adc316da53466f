/** The root of the app and of its server, which may lie under a prefix such as `/hanoi/`. */
export const BASE_URL = new URL(document.baseURI);

export const HOME_PATH = BASE_URL.pathname;

export type Role = 'play' | 'watch';

export function roomPath(code: string, role: Role): string {
  return `${HOME_PATH}${role === 'play' ? 'r' : 'w'}/${code}`;
}

/** After the `#`, so that no server or proxy sees it. */
export function recoveryPart(token: string): string {
  return `#desk=${token}`;
}

export function recoveryToken(link: string): string | undefined {
  return /#desk=([\w-]+)/.exec(link)?.[1];
}

export function replayPath(roundId: string): string {
  return `${HOME_PATH}replay/${roundId}`;
}
