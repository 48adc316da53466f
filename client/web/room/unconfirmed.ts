// Moves that the server has yet to store outlive the page, and their maker is told if they came too late.
import { type Signal, signal } from '@preact/signals';
import type { Room } from '../../sdk/index.ts';
import { isLasting, keepInTab, keptInTab, load, save } from '../ui/storage.ts';

/** Writing would slow every press, and most moves are confirmed sooner than this. */
const SAVE_AFTER_MS = 100;

export function unconfirmedIn(code: string): string | undefined {
  return load(`moves:${code}`) ?? keptInTab(`moves:${code}`);
}

/** Returns what there is to say of moves that were late. */
export function keepUnconfirmed(room: Room, left: AbortSignal): Signal<string | undefined> {
  const news = signal<string>();
  if (room.playerId === undefined) return news;
  const key = `moves:${room.code}`;
  let kept = unconfirmedIn(room.code);
  let wereHeldUp = kept !== undefined;
  let { activityNumber } = room.state;
  let saved = kept;
  let saveTimer: number | undefined;
  keepInTab(key, undefined);

  function saveNow(): void {
    clearTimeout(saveTimer);
    saveTimer = undefined;
    if (kept !== saved) save(key, kept);
    saved = kept;
  }

  async function tellFate(moves: string, heldUp: boolean): Promise<void> {
    const { round, players, selfPaced } = room.state;
    const seat = players.find(({ id }) => id === room.playerId)?.seat;
    const isOver = round?.stage === 'results' || room.roomNow() >= (round?.endsAt ?? Number.POSITIVE_INFINITY);
    if (!heldUp && !isOver && seat?.timeMs === undefined) return;
    const { describeFate } = await import('./late-moves.ts');
    const sent = JSON.parse(moves);
    // A try that has ended goes by its replay's id.
    const roundId = selfPaced ? sent.round : round?.id;
    news.value = describeFate(sent, { roundId, seat, isOver, heldUp }) ?? news.peek();
  }

  const stop = room.subscribe((state) => {
    // The end of a connection drops its moves, which the next one must still find.
    if (room.connection === 'closed' || room.connection === 'replaced') return saveNow();
    if (state.activityNumber !== activityNumber) news.value = undefined;
    activityNumber = state.activityNumber;

    const { unconfirmed } = room;
    if (kept && !unconfirmed) tellFate(kept, wereHeldUp);
    kept = unconfirmed;
    if (kept !== saved) saveTimer ??= setTimeout(saveNow, SAVE_AFTER_MS);
    wereHeldUp = kept !== undefined && (wereHeldUp || room.connection === 'reconnecting');
  });
  left.addEventListener('abort', () => {
    stop();
    saveNow();
  });

  // Safari limits writes to the history, so they wait until the page is hidden, as it is before a reload.
  function keepForReload(): void {
    saveNow();
    keepInTab(key, isLasting(key) ? undefined : kept);
  }
  document.addEventListener('visibilitychange', keepForReload, { signal: left });
  addEventListener('beforeunload', keepForReload, { signal: left });
  return news;
}
