/** The root of the app and of its server, which may lie under a prefix such as `/hanoi/`. */
export const BASE_URL = new URL(document.baseURI);

export const HOME_PATH = BASE_URL.pathname;

export type Role = 'play' | 'watch';

export function roomPath(code: string, role: Role, base: URL = BASE_URL): string {
  return `${base.pathname}${role === 'play' ? 'r' : 'w'}/${code}`;
}
