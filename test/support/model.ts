import { makePuzzle, type Puzzle } from '../../shared/index.ts';
import { apply, createRoomState } from '../../shared/room/apply.ts';
import type { AnyEvent } from '../../shared/room/core/events.ts';
import { AUDIENCES } from '../../shared/room/core/policy.ts';
import { viewOf } from '../../shared/room/core/view.ts';
import {
  type Command,
  decideCommand,
  decideDeadline,
  decideReload,
  nextDeadline,
  parseCommand,
} from '../../shared/room/decide.ts';
import { decideDisconnect, decideJoin, type JoinRequest } from '../../shared/room/roster/admission.ts';
import { FEATURES } from '../../shared/view/features.ts';
import type { RoomKind } from '../../shared/view/state.ts';

export const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export function seededRandom(seed: number) {
  let state = seed >>> 0;
  return (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** A room with no network or storage, on a clock that the test turns. Players are '1', '2'… */
export function modelRoom({ players = 2, kind = 'race' as RoomKind, seed = 1, onEvent = (_: AnyEvent) => {} } = {}) {
  const moment = { now: 1_000_000, random: seededRandom(seed) };
  const room = createRoomState({ kind, tokenHash: 'token 1' }, moment.now, moment.random);
  function applyAll(events: readonly AnyEvent[]) {
    for (const event of events) {
      onEvent(event);
      apply(room, event);
    }
  }
  function record(events: readonly AnyEvent[]) {
    applyAll(events);
    while (nextDeadline(room) <= moment.now) applyAll(decideDeadline(room, moment.now, moment.random));
  }
  const view = (audience: keyof typeof AUDIENCES = 'spectators') => overTheWire(viewOf(room, AUDIENCES[audience]));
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
      record(
        decideJoin(
          room,
          { tokenHash: `token ${player}`, seatIfNew: true, supports: FEATURES, ...request },
          moment.now,
          moment.random,
        ),
      ),
    drop: (player: string) => record(decideDisconnect(room, player, moment.now)),
    /** Nothing is prepared but a token's hash, and the settings that a round's opening needs on three rods. */
    send: (player: string, command: Command) =>
      record(
        decideCommand(
          parseCommand(command),
          { room, sender: room.members.get(player), ...moment },
          'token' in command ? command.token : room.settings,
        ),
      ),
    /** The server goes down now, and is back after so long. */
    outage(ms: number) {
      moment.now += ms;
      record(decideReload(room, moment.now - ms, moment.now));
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
          number: number ?? (room.activity.seats.get(player)?.moves ?? 0) + 1,
          move,
          timeMs,
        };
        record(room.activity.decideMove(room, player, request, moment.now));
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
