// A browser may forbid storage, and then even looking at it throws. What it will not keep lasts until the page closes.
const PREFIX = 'hanoi-live:';
const unsaved = new Map<string, string | undefined>();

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

/** Calls back when another tab changes the key. Returns the way to stop. */
export function watchOtherTabs(key: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === null || event.key === PREFIX + key) onChange();
  };
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** In the tab's history, which outlives a reload even where storage is forbidden, and is no part of the URL. */
export function keepInTab(key: string, value: string | undefined): void {
  if (keptInTab(key) !== value) history.replaceState({ ...history.state, [key]: value }, '');
}

export function keptInTab(key: string, tab: Window = window): string | undefined {
  return tab.history.state?.[key];
}
