// One task of an assignment, and everyone's work on it. Ended tries are filed, and only each player's best stays here.

import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { towerRod } from '../../../solver/methods.ts';
import { type Answer, answerKey, judgeAnswer } from '../../../textbook/blanks.ts';
import type { Solve, TableRow, TaskState, TaskTally, TaskWork } from '../../../view/assignment.ts';
import { parseLog } from '../../../view/move-log.ts';
import { compareSeats, PROGRESS_STEPS, progressOf, ranksOf } from '../../../view/standings.ts';
import { answer } from '../../core/answer.ts';
import type { Room } from '../../core/room.ts';
import { dealSeat, Seat, storedSeat, storedTask } from '../../core/seat.ts';
import { codeLanguage, count, ms, player, winBy } from '../../core/stored-values.ts';

const solve = z.object({ moves: count, timeMs: ms, marks: z.array(ms).readonly().optional() });

export const written = z.object({ answer, isRight: z.boolean() });

export const storedAssignedTask = z.object({
  /** Of its round in the results. It opens the replay, so no one is told it while they could still play. */
  id: z.string(),
  task: storedTask,
  winBy,
  /** The server made the puzzle, so that even the host has not seen it. */
  isDealt: z.boolean(),
  /** It is the blanks, in this language. Its puzzle then only stands for what the function must do. */
  blanks: codeLanguage.optional(),
  /** How many times it has added to its round. */
  parts: count,
  results: z.array(z.object({ player, tries: count, best: solve.optional(), written: written.optional() })),
  /** Tries under way, and each player's latest, which their screen still shows. */
  seats: z.array(storedSeat),
});

export type StoredAssignedTask = z.infer<typeof storedAssignedTask>;
type Result = StoredAssignedTask['results'][number];

const TABLE_ROWS = 50;
const MARKED_RUNS = 8;

export class AssignedTask {
  readonly terms: Omit<StoredAssignedTask, 'parts' | 'results' | 'seats'>;
  /** By player. */
  readonly seats: Map<string, Seat>;
  parts: number;
  readonly #results: Map<string, Result>;
  /** Kept, since every event asks for those of all tasks. */
  #tally: TaskTally | undefined;
  #ranks: Map<Solve & { player: string; marks?: readonly number[] }, number> | undefined;

  constructor({ parts, results, seats, ...terms }: StoredAssignedTask) {
    this.terms = terms;
    this.parts = parts;
    this.#results = new Map(results.map((result) => [result.player, result]));
    this.seats = new Map(seats.map((seat) => [seat.player, new Seat(seat)]));
  }

  save(): StoredAssignedTask {
    const seats = Array.from(this.seats.values(), (seat) => seat.save());
    return { ...this.terms, parts: this.parts, results: [...this.#results.values()], seats };
  }

  triesOf(player: string): number {
    return this.#results.get(player)?.tries ?? 0;
  }

  isOpenFor(player: string): boolean {
    return this.seats.get(player)?.canMove === true;
  }

  hasEndedFor(player: string): boolean {
    return this.#results.has(player) && !this.isOpenFor(player);
  }

  /** Takes up the try that is under way, or deals a new one. */
  begin(player: string, at: number): Seat {
    const open = this.seats.get(player);
    if (open?.canMove) return open;
    const seat = new Seat(dealSeat(player, this.terms.task, at));
    this.seats.set(player, seat);
    this.#set({ ...this.#results.get(player), player, tries: this.triesOf(player) + 1 });
    return seat;
  }

  /** Whether the seat's solve is its player's best. */
  noteSolve({ player, moves, lastMoveMs: timeMs, log }: Seat, keepsMarks: boolean): boolean {
    const { best, tries = 1 } = this.#results.get(player) ?? {};
    if (best && this.#compare({ moves, timeMs }, best) >= 0) return false;
    const marks = keepsMarks && this.terms.winBy === 'time' ? marksOf(log, this.terms.task.par) : undefined;
    this.#set({ player, tries, best: { moves, timeMs, marks } });
    return true;
  }

  writtenBy(player: string): Result['written'] {
    return this.#results.get(player)?.written;
  }

  /** Undefined for an answer that is not kept: the same again, or a wrong one past the limit of tries. */
  judge(player: string, answer: Answer): Result['written'] {
    const before = this.writtenBy(player);
    if (before && answerKey(before.answer) === answerKey(answer)) return undefined;
    const isRight = judgeAnswer(answer).mistake === null;
    return isRight || this.triesOf(player) < LIMITS.triesPerTask ? { answer, isRight } : undefined;
  }

  noteWritten(player: string, written: Result['written']): void {
    this.#set({ player, tries: this.triesOf(player) + 1, written });
  }

  view(): TaskState {
    const { disks, rods, rule, start, target } = this.terms.task.puzzle;
    const kind = target ? 'shape' : this.terms.isDealt || towerRod(start) === undefined ? 'scramble' : 'tower';
    const { winBy, blanks: language } = this.terms;
    return { kind: language ? 'blanks' : kind, language, disks, rods, rule, winBy };
  }

  workOf(player: string, isOwn: boolean): TaskWork | null {
    const result = this.#results.get(player);
    if (!result) return null;
    const { tries, best, written } = result;
    return {
      tries,
      open: this.isOpenFor(player) || undefined,
      solved: isSolved(result) || undefined,
      answer: isOwn ? written?.answer : undefined,
      best: best && { moves: best.moves, timeMs: best.timeMs },
      perfect: best?.moves === this.terms.task.par || undefined,
    };
  }

  get tally(): TaskTally {
    if (this.#tally) return this.#tally;
    const counts = [...this.#results.values()].flatMap(({ best }) => best?.moves ?? []);
    const solved = [...this.#results.values()].filter(isSolved).length;
    const fewest = counts.length > 0 ? Math.min(...counts) : undefined;
    const withFewest = counts.filter((moves) => moves === fewest).length;
    this.#tally = { begun: this.#results.size, solved, fewest, withFewest };
    return this.#tally;
  }

  /** Someone who was removed is left out, and keeps their rank. */
  table({ members }: Room): TableRow[] {
    this.#ranks ??= ranksOf(
      [...this.#results.values()].flatMap(({ player, best }) => (best ? [{ ...best, player }] : [])),
      (a, b) => this.#compare(a, b),
    );
    const rows: TableRow[] = [];
    for (const [{ player, moves, timeMs, marks }, rank] of this.#ranks) {
      const name = members.get(player)?.name;
      if (name === undefined) continue;
      rows.push({ playerId: player, name, rank, moves, timeMs, marks: rows.length < MARKED_RUNS ? marks : undefined });
      if (rows.length === TABLE_ROWS) break;
    }
    return rows;
  }

  #set(result: Result): void {
    this.#results.set(result.player, result);
    this.#tally = undefined;
    this.#ranks = undefined;
  }

  #compare(a: Solve, b: Solve): number {
    return compareSeats({ status: 'finished', ...a }, { status: 'finished', ...b }, this.terms.winBy);
  }
}

function isSolved({ best, written }: Result): boolean {
  return best !== undefined || written?.isRight === true;
}

/** No more than a rival in a race would have been shown. */
function marksOf(log: string, par: number): number[] {
  const marks: number[] = [];
  for (const { movesLeft, timeMs } of parseLog(log)) {
    while (marks.length < Math.round(progressOf(movesLeft, par) * PROGRESS_STEPS)) marks.push(timeMs);
  }
  return marks;
}
