import { makePuzzle, type Puzzle } from '../../shared/index.ts';
import { apply } from '../../shared/room/apply.ts';
import type { Command, JoinRequest } from '../../shared/room/commands.ts';
import { foundRoom } from '../../shared/room/create.ts';
import { decideDue, decideReopen } from '../../shared/room/deadlines.ts';
import { decide } from '../../shared/room/decide.ts';
import type { RoomEvent } from '../../shared/room/events.ts';
import { decideMove } from '../../shared/room/race/moves.ts';
import { decideDisconnect, decideJoin } from '../../shared/room/roster/presence.ts';
import type { RoomKind } from '../../shared/room/state.ts';
import { viewOf } from '../../shared/room/view.ts';

export function seededRandom(seed: number) {
  let state = seed >>> 0;
  return (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** A room with no network or storage, on a clock that the test turns. Players are '1', '2'… */
export function modelRoom({ players = 2, kind = 'race' as RoomKind, onEvent = (_: RoomEvent) => {} } = {}) {
  const moment = { now: 1_000_000, random: seededRandom(1) };
  const room = foundRoom({ kind, tokenHash: 'token 1' }, moment);
  function record(events: RoomEvent[]) {
    for (const event of events) {
      onEvent(event);
      apply(room, event);
    }
    for (let due = decideDue(room, moment.now); due; due = decideDue(room, moment.now)) {
      onEvent(due);
      apply(room, due);
    }
  }
  const view = () => viewOf(room, 'boards');
  const seat = (player: string) => view().players.find(({ id }) => id === player)?.seat;

  const model = {
    room,
    moment,
    view,
    seat,
    wait(ms: number) {
      moment.now += ms;
      record([]);
    },
    join: (player: string, request: Partial<JoinRequest> = {}) =>
      record(decideJoin(room, { tokenHash: `token ${player}`, seatIfNew: true, ...request }, moment)),
    drop: (player: string) => record(decideDisconnect(room, player, moment.now)),
    send: (player: string, command: Command) => record(decide(room, player, command, moment)),
    /** The server goes down now, and is back after so long. */
    outage(ms: number) {
      moment.now += ms;
      record(decideReopen(room, moment.now - ms, moment.now));
    },
    begin(puzzle: Puzzle = makePuzzle({ disks: 2 }), options = {}) {
      model.send(room.hostId, { type: 'start', puzzle, ...options });
      model.wait(3000);
    },
    /** Moves such as `AB AC`. */
    move(player: string, moves: string, { timeMs, number }: { timeMs?: number; number?: number } = {}) {
      for (const text of moves.split(' ')) {
        const move = [text.charCodeAt(0) - 65, text.charCodeAt(1) - 65] as const;
        const request = {
          roundId: 'id' in room.activity ? room.activity.id : '',
          number: number ?? (seat(player)?.moves ?? 0) + 1,
          move,
          timeMs,
        };
        record(decideMove(room, player, request, moment.now));
      }
    },
  };
  for (let player = 1; player <= players; player++) model.join(String(player));
  return model;
}

export function refusalOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return (error as { code?: string }).code ?? error;
  }
  return 'nothing was refused';
}
