// Moves that the server has yet to store outlive a reload, or a phone that throws the tab away.
import type { Room } from '../../sdk/index.ts';
import { keepInTab, keptInTab } from '../ui/storage.ts';

export function keepUnconfirmed(room: Room, signal: AbortSignal): void {
  const keep = (): void => keepInTab(`moves:${room.code}`, room.unconfirmed);
  // A page is hidden before it is reloaded or frozen, and is told of nothing after that.
  document.addEventListener('visibilitychange', keep, { signal });
  addEventListener('beforeunload', keep, { signal });
}

export function unconfirmedIn(code: string): string | undefined {
  return keptInTab(`moves:${code}`);
}
