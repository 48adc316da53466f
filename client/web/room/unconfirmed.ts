// Moves that the server has yet to store outlive the page, and their maker is told if they came too late.
import { type Signal, signal } from '@preact/signals';
import { count, formatTime } from '../../../shared/format.ts';
import type { Room } from '../../sdk/index.ts';
import type { UnconfirmedMoves } from '../../sdk/pending-moves.ts';
import { isLasting, keepInTab, keptInTab, load, save } from '../ui/storage.ts';

/** A smaller loss is a slow link's, and not worth a notice. */
const NOTICEABLE_MS = 500;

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
  keepInTab(key, undefined);

  const stop = room.subscribe((state) => {
    // The end of a connection drops its moves, which the next one must still find.
    if (room.connection === 'closed' || room.connection === 'replaced') return;
    if (state.activityNumber !== activityNumber) news.value = undefined;
    activityNumber = state.activityNumber;

    const { unconfirmed } = room;
    if (kept && !unconfirmed) news.value = describeFate(JSON.parse(kept), room, wereHeldUp) ?? news.peek();
    if (unconfirmed !== kept) save(key, unconfirmed);
    kept = unconfirmed;
    wereHeldUp = kept !== undefined && (wereHeldUp || room.connection === 'reconnecting');
  });
  left.addEventListener('abort', stop);

  // Safari limits writes to the history, so they wait until the page is hidden, as it is before a reload.
  const keepWithoutStorage = (): void => keepInTab(key, isLasting(key) ? undefined : kept);
  document.addEventListener('visibilitychange', keepWithoutStorage, { signal: left });
  addEventListener('beforeunload', keepWithoutStorage, { signal: left });
  return news;
}

/** For moves that are no longer pending. Undefined if they counted as they were made. */
function describeFate(sent: UnconfirmedMoves, room: Room, wereHeldUp: boolean): string | undefined {
  const { round, players } = room.state;
  const seat = players.find(({ id }) => id === room.playerId)?.seat;
  if (round?.id !== sent.round || !seat) {
    if (!wereHeldUp) return undefined;
    return 'Your last round ended while you were away. Any moves that had not reached the server by then did not count.';
  }

  const lost = sent.first + sent.moves.length - 1 - (seat.moves ?? 0);
  const isOver = round.stage === 'results' || room.roomNow() >= (round.endsAt ?? Number.POSITIVE_INFINITY);
  if (lost > 0 && isOver) {
    const moves = lost === 1 ? 'move' : count(lost, 'move');
    return `Your last ${moves} did not reach the server before the round ended, and so did not count.`;
  }

  const madeMs = sent.moves.at(-1)?.[2];
  if (lost !== 0 || madeMs === undefined || seat.timeMs === undefined) return undefined;
  if (seat.timeMs - madeMs < NOTICEABLE_MS) return undefined;
  return `You solved it at ${formatTime(madeMs)}, with no connection. A move counts from when it reaches the server, so your time is ${formatTime(seat.timeMs)}.`;
}
