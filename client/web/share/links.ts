import { signal } from '@preact/signals';
import type { RoomState } from '../../sdk/index.ts';
import { BASE_URL, HOME_PATH, type Role, roomPath } from '../paths.ts';
import { load, save, watchOtherTabs } from '../ui/storage.ts';
import { type Addresses, type Reach, reachOf, shareBase } from './reach.ts';

const ASK_AGAIN_MS = 3000;
const CHOICE_KEY = 'address';

const addresses = signal<Addresses>();
const chosen = signal<string>();
let asked = false;

async function askServer(): Promise<void> {
  try {
    const response = await fetch(new URL('api/addresses', BASE_URL));
    if (!response.ok) throw new Error(response.statusText);
    const answer: Addresses = await response.json();
    if (JSON.stringify(answer) !== JSON.stringify(addresses.value)) addresses.value = answer;
    // Only a page on the server's own machine outlives a change of its network.
    if (reachOf(BASE_URL) !== 'device') return;
  } catch {
    addresses.value ??= { publicUrl: null, networkUrl: null };
  }
  setTimeout(askServer, ASK_AGAIN_MS);
}

function readChoice(): void {
  chosen.value = load(CHOICE_KEY);
}

/** The network addresses that links could carry, the likeliest first. */
export function addressChoices(): string[] {
  const { publicUrl, networkUrl, otherUrls = [] } = addresses.value ?? {};
  return networkUrl && !publicUrl ? [networkUrl, ...otherUrls] : [];
}

/** For every tab, the projector's too, and for as long as the server has that address. */
export function chooseAddress(url: string | undefined): void {
  save(CHOICE_KEY, url);
  readChoice();
}

function sharedBase(): URL | undefined {
  if (!asked) {
    askServer();
    readChoice();
    watchOtherTabs(CHOICE_KEY, readChoice);
  }
  asked = true;
  const choice = addressChoices().find((url) => url === chosen.value);
  return choice ? new URL(choice) : addresses.value && shareBase(BASE_URL, addresses.value);
}

/** Undefined until the server has said where it can be reached. A component that calls this renders again then. */
export function sharedLink(path: string): string | undefined {
  const root = sharedBase();
  return root && root.href + path.slice(HOME_PATH.length);
}

/** It carries a class's language, so that the first page to load is already in it. */
export function roomLink({ code, class: taught }: Pick<RoomState, 'code' | 'class'>, role: Role): string | undefined {
  return sharedLink(roomPath(code, role) + (taught?.language ? `?class=${taught.language}` : ''));
}

export function linkReach(): Reach | undefined {
  const root = sharedBase();
  return root && reachOf(root);
}
