// An assignment in the results. Each task is a round, to which each try is added as it ends.
import type { RoundRecord } from '../../core/record.ts';
import { personOf, type Room } from '../../core/room.ts';
import type { Seat } from '../../core/seat.ts';
import type { AssignedTask } from './task.ts';

export class TaskRecords {
  readonly #tasks: readonly AssignedTask[];
  readonly #setAt: number;

  constructor(tasks: readonly AssignedTask[], setAt: number) {
    this.#tasks = tasks;
    this.#setAt = setAt;
  }

  /** The tasks are the room's latest rounds. */
  numberOf(task: AssignedTask, { roundCount }: Room): number {
    return roundCount - this.#tasks.length + this.#tasks.indexOf(task) + 1;
  }

  ofTries(task: AssignedTask, seats: readonly Seat[], room: Room): RoundRecord {
    return {
      id: task.terms.id,
      number: this.numberOf(task, room),
      task: this.#tasks.indexOf(task) + 1,
      blanks: task.terms.blanks,
      roomKind: room.policy.kind,
      activity: 'race',
      ...task.terms.task,
      winBy: task.terms.winBy,
      beganAt: this.#setAt,
      startsAt: this.#setAt,
      timeLimitMs: null,
      players: seats.map((seat) => ({
        id: seat.player,
        name: personOf(room, seat.player).name,
        kind: 'person',
        seat: { ...seat.fullView(), beganMs: seat.startsAt - this.#setAt },
        tryCount: task.triesOf(seat.player),
      })),
    };
  }

  ofOpenTries(task: AssignedTask, room: Room): RoundRecord {
    const open = [...task.seats.values()].filter(({ canMove }) => canMove);
    return this.ofTries(task, open, room);
  }

  /** The player's latest answer to the blanks. It is a try with no clock and no moves. */
  ofAnswer(task: AssignedTask, id: string, room: Room): RoundRecord {
    const { answer, isRight } = task.writtenBy(id) ?? {};
    const { puzzle, par } = task.terms.task;
    const status = isRight ? 'finished' : 'playing';
    const seat = { status, moves: 0, movesLeft: isRight ? 0 : par, position: puzzle.start, log: '' } as const;
    const { name } = personOf(room, id);
    return {
      ...this.ofTries(task, [], room),
      players: [{ id, name, kind: 'person', seat, answer, tryCount: task.triesOf(id) }],
    };
  }
}
