import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isFullSeat } from '../../../../../shared/view/state.ts';
import type { PlayerState, RoundState } from '../../../../sdk/index.ts';
import type { RoomSignals } from '../../../room/room-signals.ts';
import { Story } from '../../../story/story.ts';
import type { Tracked } from '../../../story/track.ts';

/** Moves that come later than this are shown as they come. */
const LONGEST_DELAY_MS = 450;
/** The share of each passing millisecond by which the delay shrinks again. */
const RECOVERY = 0.05;
/** A crowd's updates come many times a frame, and are taken together. */
const WAIT_PER_PLAYER_MS = 1;
const LONGEST_WAIT_MS = 100;

export interface LiveStory {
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
export function useLiveStory(live: RoomSignals, round: RoundState): LiveStory {
  const { room } = live;
  const { story, edge, hear } = useMemo(() => {
    const story = new Story(round, boardsAmong(room.state.players));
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
        const { players, round: latest } = room.state;
        if (latest?.id !== round.id) return;
        const lateMs = clock() - story.update(boardsAmong(players), latest);
        [delayMs, heardMs] = [Math.max(delay(), Math.min(LONGEST_DELAY_MS, lateMs)), clock()];
      },
    };
  }, []);

  const [roster, setRoster] = useState('');
  useLayoutEffect(() => {
    let timer: number | undefined;
    const unsubscribe = room.subscribe(({ players }) => {
      timer ??= setTimeout(
        () => {
          timer = undefined;
          hear();
          setRoster(room.state.players.map(describe).join());
        },
        Math.min(LONGEST_WAIT_MS, players.length * WAIT_PER_PLAYER_MS),
      );
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, []);
  return useMemo(() => {
    const online = new Set(room.state.players.filter(({ connected }) => connected).map(({ id }) => id));
    return { story, edge, online };
  }, [roster]);
}

function boardsAmong(players: readonly PlayerState[]): Tracked[] {
  return players.flatMap(({ id, name, kind, seat }) => (isFullSeat(seat) ? [{ id, name, kind, seat }] : []));
}

/** All of a player that the screen shows, other than their moves. */
function describe({ id, name, connected, seat }: PlayerState): string {
  return `${id} ${name} ${connected} ${seat?.position !== undefined} ${seat?.recent?.moves}`;
}
