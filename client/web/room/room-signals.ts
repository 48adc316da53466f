import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { Position } from '../../../shared/puzzle/puzzle.ts';
import type { Connection, PlayerState, Refusal, Room, RoomState, RoundState } from '../../sdk/index.ts';
import { keepUnconfirmed } from './unconfirmed.ts';
import { stayAwake } from './wake-lock.ts';

/** A room as signals. Each changes only with its own value, so one's own move draws the board and nothing else. */
export interface RoomSignals {
  /** For commands and the clock. */
  readonly room: Room;
  readonly state: ReadonlySignal<RoomState>;
  readonly connection: ReadonlySignal<Connection>;
  readonly problem: ReadonlySignal<Refusal | undefined>;
  readonly position: ReadonlySignal<Position | undefined>;
  readonly moveCount: ReadonlySignal<number>;
  /** Undefined on a watch link. */
  readonly me: ReadonlySignal<PlayerState | undefined>;
  readonly isHost: ReadonlySignal<boolean>;
  /** What became of moves or a vote that reached the server late, until it is dismissed or the room moves on. */
  readonly lateNews: Signal<string | undefined>;
  /** Ends this connection, and comes in again as whoever the browser now holds. */
  enterAnew(): void;
  close(): void;
}

export interface RoomProps {
  readonly live: RoomSignals;
}

export type Screen = FunctionComponent<RoomProps>;

/** The screen for one person, and the page's title. `myId` is undefined on a watch link. */
export type ScreenChooser = (
  state: RoomState,
  myId: string | undefined,
) => { readonly title: string; readonly Screen: Screen };

export function goLive(room: Room, enterAnew: () => void): RoomSignals {
  const changes = signal(0);
  const follow = <Value>(read: () => Value): ReadonlySignal<Value> =>
    computed(() => {
      changes.value;
      return read();
    });
  const unsubscribe = room.subscribe(() => {
    changes.value = changes.peek() + 1;
  });

  const closed = new AbortController();
  const check = (): void => {
    if (!document.hidden) room.checkConnection();
  };
  document.addEventListener('visibilitychange', check, { signal: closed.signal });
  addEventListener('online', check, { signal: closed.signal });
  stayAwake(closed.signal);

  const state = follow(() => room.state);
  return {
    room,
    state,
    connection: follow(() => room.connection),
    problem: follow(() => room.problem),
    position: follow(() => room.position),
    moveCount: follow(() => room.moveCount),
    me: computed(() => state.value.players.find(({ id }) => id === room.playerId)),
    isHost: computed(() => state.value.hostId === room.playerId),
    lateNews: keepUnconfirmed(room, closed.signal),
    enterAnew,
    close(): void {
      closed.abort();
      unsubscribe();
      room.close();
    },
  };
}

/** By this device's clock too, as the board goes, since the server's word of the start may be late. */
export function isUnderWay(room: Room): boolean {
  const { round } = room.state;
  return round?.stage === 'playing' || (round?.stage === 'countdown' && room.roomNow() >= round.startsAt);
}

/** Undefined for a teacher, who is not among the players. */
export function hostName({ players, hostId }: RoomState): string | undefined {
  return players.find(({ id }) => id === hostId)?.name;
}

/** For code that runs only while the room is in a round. */
export function roundOf({ round }: RoomState): RoundState {
  if (!round) throw new Error('The room is not in a round.');
  return round;
}
