// A browser may forbid storage, and then even looking at it throws. What it will not keep lasts until the page closes.
const PREFIX = 'hanoi-live:';
const unsaved = new Map<string, string | undefined>();
const channel = openChannel();

export function load(key: string): string | undefined {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no value, forgets the key. */
export function save(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Whether what is saved under this key outlives the page. Only a trial can tell. */
export function isLasting(key: string): boolean {
  save('trial', 'trial');
  const refused = unsaved.has('trial') || unsaved.has(key);
  save('trial', undefined);
  return !refused;
}

/** Whether the key was forgotten where storage is forbidden. The tab's older history may still hold it. */
export function isForgotten(key: string): boolean {
  return unsaved.has(key) && unsaved.get(key) === undefined;
}

/** Calls back when another tab may have changed the key, or tells of it. Returns the way to stop. */
export function watchOtherTabs(key: string, onChange: () => void): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  addEventListener('storage', (event) => (event.key === null || event.key === PREFIX + key) && onChange(), { signal });
  // A page that the browser kept for Back has heard nothing meanwhile.
  addEventListener('pageshow', (event) => event.persisted && isLasting(key) && onChange(), { signal });
  channel?.addEventListener('message', (event) => event.data === key && onChange(), { signal });
  return () => stopped.abort();
}

/** Where storage is forbidden, saving tells no one. */
export function tellOtherTabs(key: string): void {
  channel?.postMessage(key);
}

function openChannel(): BroadcastChannel | undefined {
  try {
    return isLasting('trial') ? undefined : new BroadcastChannel(PREFIX);
  } catch {
    return undefined;
  }
}

/** In the tab's history, which outlives a reload even where storage is forbidden, and is no part of the URL. */
export function keepInTab(key: string, value: string | undefined): void {
  if (keptInTab(key) !== value) history.replaceState({ ...history.state, [key]: value }, '');
}

export function keptInTab(key: string, tab: Window = window): string | undefined {
  return tab.history.state?.[key];
}
