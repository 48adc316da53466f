import { useComputed } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { lacksLog } from '../../../shared/protocol/lean.ts';
import { type Replay, replayIn } from '../../../shared/view/replay.ts';
import type { RoomState } from '../../sdk/index.ts';
import { showFailure } from '../ui/messages.tsx';
import type { RoomSignals } from './room-signals.ts';

/** About 40 KB of logs, which a slow phone has in a moment. */
const MOST_MOVES_UNASKED = 4000;

/** Whether the round's logs are worth fetching before anyone asks for them. */
export function isSmallRound({ players }: RoomState): boolean {
  return players.reduce((sum, { seat }) => sum + (seat?.moves ?? 0), 0) <= MOST_MOVES_UNASKED;
}

/** Fetches these players' logs, in this order, and again if a lost connection leaves gaps. True once all are there. */
export function useLogs({ room, state }: RoomSignals, ids: readonly string[]): boolean {
  // Moves alone must not render the caller again.
  const lacking = useComputed(() => String(state.value.players.filter(lacksLog).map(({ id }) => id))).value;
  const missing = new Set(lacking.split(',').filter(Boolean));
  const isLoaded = !ids.some((id) => missing.has(id));
  useEffect(() => {
    const unwanted = new AbortController();
    // The page itself says when the visit has ended.
    if (!isLoaded)
      room
        .fetchLogs(ids, unwanted.signal)
        .catch((error: unknown) => room.connection === 'connected' && showFailure(error));
    return () => unwanted.abort();
  }, [lacking, String(ids)]);
  return isLoaded;
}

/** The round at its results, with only these racers, once their logs have come. */
export function useReplay(live: RoomSignals, ids: readonly string[]): Replay | undefined {
  const isLoaded = useLogs(live, ids);
  const state = live.state.value;
  const chosen = new Set(ids);
  return isLoaded ? replayIn({ ...state, players: state.players.filter(({ id }) => chosen.has(id)) }) : undefined;
}
