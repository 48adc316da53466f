import { useComputed } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { racersAmong, Story } from '../../../shared/room/story/story.ts';
import type { RoundState } from '../../sdk/index.ts';
import type { LiveRoom } from '../room/live-room.ts';

/** Moves that come later than this are shown as they come. */
const LONGEST_DELAY_MS = 450;
/** The share of each passing millisecond by which the delay shrinks again. */
const RECOVERY = 0.05;

interface LiveStory {
  readonly story: Story;
  /** Those who are connected. */
  readonly online: ReadonlySet<string>;
  /** The latest instant to show. It never goes back. */
  edge(): number;
}

/**
 * The round so far. A large audience gets its moves in batches, so the edge trails the clock by as much as moves have
 * lately been late, and each can be shown at its own time. Moves alone never render the caller again.
 */
export function useLiveStory(live: LiveRoom, round: RoundState): LiveStory {
  const { room } = live;
  const { story, edge, hear } = useMemo(() => {
    const story = new Story(round, racersAmong(room.state.players));
    let [delayMs, heardMs, edgeMs] = [0, 0, 0];
    const clock = (): number => room.roomNow() - (room.state.round ?? round).startsAt;
    const delay = (): number => Math.max(0, delayMs - Math.max(0, clock() - heardMs) * RECOVERY);
    return {
      story,
      edge(): number {
        edgeMs = Math.max(edgeMs, clock() - delay());
        return edgeMs;
      },
      hear(): void {
        if (room.state.round?.id !== round.id) return;
        const lateMs = clock() - story.update(racersAmong(room.state.players));
        [delayMs, heardMs] = [Math.max(delay(), Math.min(LONGEST_DELAY_MS, lateMs)), clock()];
      },
    };
  }, []);
  useLayoutEffect(() => room.subscribe(hear), []);

  const roster = useComputed(() =>
    live.state.value.players
      .map(({ id, name, connected, seat }) => `${id} ${name} ${connected} ${!seat?.position}`)
      .join(),
  ).value;
  return useMemo(() => {
    hear();
    return {
      story,
      edge,
      online: new Set(room.state.players.filter((player) => player.connected).map(({ id }) => id)),
    };
  }, [roster]);
}
