// An assignment: a list of tasks, where each player's clock starts when they begin one. It needs no deadline.

import { z } from 'zod';
import { MOVE_REFUSALS, RefusalError } from '../../../refusals.ts';
import { prepareSolver } from '../../../solver/solver-for.ts';
import type { Answer } from '../../../textbook/blanks.ts';
import type { AssignmentState } from '../../../view/assignment.ts';
import { type OwnState, type RoundState, roomNow } from '../../../view/state.ts';
import { Activity } from '../../core/activity.ts';
import type { HasBlanks } from '../../core/answer.ts';
import type { RoomEvent } from '../../core/events.ts';
import type { Audience } from '../../core/policy.ts';
import type { Filing, RoundRecord } from '../../core/record.ts';
import { addTallies, personOf, type Room } from '../../core/room.ts';
import { gaveUp, type Moved, type MoveRequest, type Seat } from '../../core/seat.ts';
import { count, event, ms, player } from '../../core/stored-values.ts';
import { decideOutage, outage, outageNoted, sentSince } from '../../round/outage.ts';
import { Pattern, patternEvent, storedPattern } from './pattern.ts';
import { TaskRecords } from './records.ts';
import { AssignedTask, storedAssignedTask, written } from './task.ts';

export const storedAssignment = z.object({
  type: z.literal('assignment'),
  /** The start of each try's id. */
  id: z.string(),
  setAt: ms,
  closesAt: ms.optional(),
  tasks: z.array(storedAssignedTask),
  /** Each player's latest task. */
  current: z.array(z.tuple([player, count])),
  outage: outage.optional(),
  pattern: storedPattern.optional(),
});

export const assignmentEvent = z.discriminatedUnion('type', [
  event('tasks-set', {}),
  event('task-begun', { player, task: count, at: ms }),
  event('blanks-tried', { player, task: count, written }),
  event('hint-taken', { player }),
  event('closing-set', { closesAt: ms.optional() }),
  event('assignment-ended', {}),
  gaveUp,
  outageNoted,
  patternEvent,
]);

export type StoredAssignment = z.infer<typeof storedAssignment>;
export type AssignmentEvent = z.infer<typeof assignmentEvent> | Moved;

export const CLOSED = new RefusalError('round-over', 'The closing time has passed. What was done in time is kept.', {
  cause: 'closed',
});

/** Pupils' own devices, which are told nothing of the rest of the class. */
const PUPILS = 0;

export class Assignment extends Activity implements HasBlanks {
  readonly name = 'assignment';
  /** Each player's seat in their latest task. */
  override readonly seats = new Map<string, Seat>();
  readonly tasks: readonly AssignedTask[];
  readonly pattern: Pattern | undefined;
  closesAt: number | undefined;
  readonly #terms: Pick<StoredAssignment, 'type' | 'id' | 'setAt'>;
  readonly #current: Map<string, number>;
  readonly #records: TaskRecords;
  #outage: StoredAssignment['outage'];
  /** Counted, because each pause moves every player's clock, which takes a whole state to tell. */
  #pauses = 0;

  constructor({ tasks, current, closesAt, outage, pattern, ...terms }: StoredAssignment) {
    super();
    this.#terms = terms;
    this.tasks = tasks.map((task) => new AssignedTask(task));
    this.#records = new TaskRecords(this.tasks, terms.setAt);
    this.pattern = pattern && new Pattern(pattern);
    this.closesAt = closesAt;
    this.#outage = outage;
    this.#current = new Map(current);
    for (const [player, index] of current) {
      const seat = this.tasks[index]?.seats.get(player);
      if (seat) this.seats.set(player, seat);
    }
  }

  override get feature(): 'assignments' {
    return 'assignments';
  }

  override get isSelfPaced(): boolean {
    return true;
  }

  override get resyncKey(): number {
    return this.#pauses;
  }

  save(): StoredAssignment {
    return {
      ...this.#terms,
      closesAt: this.closesAt,
      tasks: this.tasks.map((task) => task.save()),
      current: [...this.#current],
      outage: this.#outage,
      pattern: this.pattern?.save(),
    };
  }

  override async prepare(): Promise<void> {
    for (const { terms } of this.tasks) await prepareSolver(terms.task.puzzle);
  }

  isClosed(now: number): boolean {
    return this.closesAt !== undefined && now > this.closesAt;
  }

  /** Whether this is the task that the player has open on their board. */
  isPlaying(player: string, index: number): boolean {
    return this.#current.get(player) === index && this.seats.get(player)?.canMove === true;
  }

  override decideMove(room: Room, player: string, request: MoveRequest, now: number): Moved[] {
    const { seat, id } = this.#tryOf(player);
    if (request.roundId !== id) throw RefusalError.from(MOVE_REFUSALS.roundOver);
    if (request.number <= seat.moves) return [];
    if (!seat.canMove) throw RefusalError.from(MOVE_REFUSALS.seatDone);
    if (room.pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);
    const moved = seat.decideMove(request, now, { sentSince: sentSince(this.#outage, now), endsAt: undefined });
    if (this.isClosed(seat.startsAt + moved.timeMs)) throw CLOSED;
    return [moved];
  }

  override decideGiveUp(room: Room, player: string, now: number): AssignmentEvent[] {
    return this.seats.get(player)?.decideGiveUp(roomNow(room, now)) ?? [];
  }

  decideAnswer(player: string, answer: Answer, now: number): AssignmentEvent[] {
    const task = this.#unsolvedBlanks(player, now);
    const written = task?.judge(player, answer);
    return task && written ? [{ type: 'blanks-tried', player, task: this.tasks.indexOf(task), written }] : [];
  }

  decideHint(player: string, now: number): AssignmentEvent[] {
    return this.#unsolvedBlanks(player, now) ? [{ type: 'hint-taken', player }] : [];
  }

  override decideReload(savedAt: number, wasInUse: boolean, now: number): AssignmentEvent[] {
    return decideOutage(this.#outage, savedAt, wasInUse, now);
  }

  override decideClose(): AssignmentEvent[] {
    return [{ type: 'assignment-ended' }];
  }

  override apply(event: AssignmentEvent, room: Room): void {
    switch (event.type) {
      case 'tasks-set':
        room.roundCount += this.tasks.length;
        return;
      case 'task-begun':
        this.#begin(event.player, event.task, event.at, room);
        return;
      case 'moved':
        this.#tryOf(event.player).seat.applyMove(event);
        if (event.movesLeft === 0) this.#endTry(event.player, room);
        return;
      case 'gave-up':
        this.#tryOf(event.player).seat.outcome = { status: 'gave-up', timeMs: event.timeMs };
        this.#endTry(event.player, room);
        return;
      case 'blanks-tried': {
        const task = this.#taskAt(event.task);
        task.noteWritten(event.player, event.written);
        task.parts++;
        addTallies(personOf(room, event.player), 'blanks', {
          solved: Number(event.written.isRight),
          tries: 1,
          hints: 0,
        });
        return;
      }
      case 'hint-taken':
        addTallies(personOf(room, event.player), 'blanks', { hints: 1 });
        return;
      case 'closing-set':
        this.closesAt = event.closesAt;
        return;
      case 'outage-noted':
        this.#outage = event.outage;
        return;
      case 'assignment-ended':
        for (const task of this.tasks) task.parts++;
        for (const player of this.seats.keys()) this.#noteCount(player, room);
        return;
      default:
        this.pattern?.apply(event);
    }
  }

  override onRoomEvent(event: RoomEvent): void {
    if (event.type !== 'resumed') return;
    for (const { seats } of this.tasks)
      for (const seat of seats.values()) if (seat.canMove) seat.startsAt += event.afterMs;
    this.#pauses++;
  }

  /** No one sees another's board: it would give the task away. */
  override audience(usual: Audience, player: string | undefined): Audience {
    if (usual.seesScores) return { ...usual, name: usual.seesSecrets ? usual.name : 'friends', seats: 'none' };
    return { ...usual, seats: 'none', group: player === undefined ? undefined : PUPILS };
  }

  override view(room: Room, { group, seesSecrets }: Audience): { assignment: AssignmentState } {
    const { closesAt, pattern } = this;
    if (group === PUPILS) {
      const tasks = this.tasks.map((task) => task.view());
      return { assignment: { tasks, closesAt, pattern: pattern && { stage: pattern.stage } } };
    }
    const tasks = this.tasks.map((task) => ({
      ...task.view(),
      tally: task.tally,
      table: room.policy.ranksTasks ? task.table(room) : undefined,
    }));
    return { assignment: { tasks, closesAt, pattern: pattern?.view(seesSecrets) } };
  }

  override privateView(player: string, room: Room, { seesSecrets }: Audience): OwnState {
    const tasks = this.tasks.map((task) => {
      const work = task.workOf(player, !seesSecrets);
      return work && opensReplay(task, player, room) ? { ...work, replayId: task.terms.id } : work;
    });
    const { answers, route } = this.pattern?.workOf(player) ?? {};
    return { work: { tasks, current: this.#current.get(player), answers, route: seesSecrets ? undefined : route } };
  }

  override roundOf(player: string, room: Room): RoundState | undefined {
    if (!this.seats.has(player)) return undefined;
    const { task, seat, id } = this.#tryOf(player);
    return {
      id: opensReplay(task, player, room) ? task.terms.id : id,
      number: this.#records.numberOf(task, room),
      ...task.terms.task,
      stage: seat.canMove ? 'playing' : 'results',
      winBy: task.terms.winBy,
      startsAt: seat.startsAt,
      seated: 1,
      finished: Number(seat.hasFinished),
    };
  }

  override filedBy(event: AssignmentEvent, room: Room): Filing[] {
    switch (event.type) {
      case 'tasks-set':
        return this.tasks.map((task) => ({ record: this.#records.ofTries(task, [], room) }));
      case 'moved':
      case 'gave-up': {
        const { task, seat } = this.#tryOf(event.player);
        return [{ record: this.#records.ofTries(task, [seat], room), part: task.parts }];
      }
      case 'blanks-tried': {
        const task = this.#taskAt(event.task);
        return [{ record: this.#records.ofAnswer(task, event.player, room), part: task.parts }];
      }
      case 'assignment-ended':
        return this.tasks.map((task) => ({ record: this.#records.ofOpenTries(task, room), part: task.parts }));
      default:
        return [];
    }
  }

  override unfiled(room: Room): RoundRecord[] {
    return this.tasks.map((task) => this.#records.ofOpenTries(task, room));
  }

  /** A host among friends is a player too, so the report must not show them a scramble or open a replay too soon. */
  override reportedTo(reader: string, record: RoundRecord, room: Room): RoundRecord | undefined {
    const task = this.tasks.find(({ terms }) => terms.id === record.id);
    if (!task || !room.policy.ranksTasks || task.hasEndedFor(reader)) return record;
    return task.terms.isDealt ? undefined : { ...record, id: `${this.#terms.id}t${record.task}` };
  }

  #unsolvedBlanks(player: string, now: number): AssignedTask | undefined {
    const task = this.tasks.find(({ terms }) => terms.blanks);
    if (!task) throw new RefusalError('not-allowed', 'You have no blanks to fill in.');
    if (task.writtenBy(player)?.isRight) return undefined;
    if (this.isClosed(now)) throw CLOSED;
    return task;
  }

  #taskAt(index: number): AssignedTask {
    const task = this.tasks[index];
    if (!task) throw new Error('The journal holds a try of no task.');
    return task;
  }

  #tryOf(player: string): { index: number; task: AssignedTask; seat: Seat; id: string } {
    const index = this.#current.get(player) ?? -1;
    const [task, seat] = [this.tasks[index], this.seats.get(player)];
    if (!task || !seat) throw new RefusalError('no-seat', 'Begin a task first.');
    return { index, task, seat, id: `${this.#terms.id}t${index + 1}n${task.triesOf(player)}` };
  }

  #begin(player: string, index: number, at: number, room: Room): void {
    const task = this.#taskAt(index);
    if (this.seats.has(player)) {
      this.#noteCount(player, room);
      // One that is still under way waits for them, with its clock running.
      const last = this.#tryOf(player);
      if (!last.seat.canMove) last.task.seats.delete(player);
    }
    this.seats.set(player, task.begin(player, at));
    this.#current.set(player, index);
  }

  #endTry(player: string, room: Room): void {
    const { index, task, seat } = this.#tryOf(player);
    task.parts++;
    this.#noteCount(player, room);
    if (seat.hasFinished && task.noteSolve(seat, room.policy.ranksTasks)) this.pattern?.noteBest(index, seat);
  }

  /** Tells the client how many of its moves counted, since the try's id is about to change. */
  #noteCount(player: string, room: Room): void {
    const { id, seat } = this.#tryOf(player);
    personOf(room, player).lastRound = { id, moves: seat.moves };
  }
}

export function assignmentIn({ activity }: Room): Assignment {
  if (activity instanceof Assignment) return activity;
  throw new RefusalError('no-round', 'No tasks have been set.');
}

/** A friend has one try, and may then see everyone's. A pupil may always try again, and so never does. */
function opensReplay(task: AssignedTask, player: string, { policy }: Room): boolean {
  return policy.ranksTasks && task.hasEndedFor(player);
}
