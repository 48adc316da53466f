import { signal } from '@preact/signals';
import { BASE_URL, HOME_PATH, type Role, roomPath } from '../paths.ts';
import { type Reach, reachOf, shareBase } from './reach.ts';

const RETRY_MS = 3000;

const base = signal<URL>();
let asked = false;

async function askServer(): Promise<void> {
  try {
    const response = await fetch(new URL('api/addresses', BASE_URL));
    if (!response.ok) throw new Error(response.statusText);
    base.value = shareBase(BASE_URL, await response.json());
  } catch {
    base.value = BASE_URL;
    setTimeout(askServer, RETRY_MS);
  }
}

function sharedBase(): URL | undefined {
  if (!asked) askServer();
  asked = true;
  return base.value;
}

/** Undefined until the server has said where it can be reached. A component that calls this renders again then. */
export function sharedLink(path: string): string | undefined {
  const root = sharedBase();
  return root && root.href + path.slice(HOME_PATH.length);
}

export function roomLink(code: string, role: Role): string | undefined {
  return sharedLink(roomPath(code, role));
}

export function linkReach(): Reach | undefined {
  const root = sharedBase();
  return root && reachOf(root);
}
