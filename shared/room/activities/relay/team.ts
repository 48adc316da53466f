// One team's tower and call stack. Only right choices are played, so the stack says all that has happened.
import { z } from 'zod';
import type { Puzzle } from '../../../puzzle/puzzle.ts';
import { TowerOfHanoi } from '../../../puzzle/tower-of-hanoi.ts';
import { rightChoice } from '../../../solver/choices.ts';
import { count, ms, player, position } from '../../core/stored-values.ts';

export const wrongChoice = z.enum([
  'disk-covered',
  'disk-moved',
  'other-disk',
  'disk-astray',
  'base-case',
  'disk-free',
  'not-smaller',
  'too-few',
  'other-rod',
  'in-the-way',
  'tower-astray',
]);

const call = z.object({
  disks: count,
  from: count,
  to: count,
  done: count,
  /** Its index in `holders`. */
  number: count,
});

export const storedTeam = z.object({
  /** In order of joining. Whoever has had the fewest `turns` gets the next call. */
  members: z.array(z.object({ player, turns: count })),
  tower: count,
  position,
  stack: z.array(call),
  /** Of each call of this tower. */
  holders: z.array(player),
  moves: count,
  /** When its last tower was finished. */
  movesAtLastTower: count,
  turn: count,
  since: ms,
  /** `choice` is the last one, as text, so that one that is sent twice counts once. */
  trouble: z.object({ count, last: wrongChoice, choice: z.string() }).optional(),
  rank: count.optional(),
});

export type StoredTeam = z.infer<typeof storedTeam>;

export function newTeam(players: readonly string[], { start }: Puzzle, now: number): StoredTeam {
  const members = players.map((player) => ({ player, turns: 0 }));
  return {
    members,
    tower: 0,
    position: start,
    stack: [],
    holders: [],
    moves: 0,
    movesAtLastTower: 0,
    turn: 0,
    since: now,
  };
}

export class Team {
  readonly state: StoredTeam;
  #tower: TowerOfHanoi;

  constructor(state: StoredTeam, puzzle: Puzzle) {
    this.state = state;
    this.#tower = new TowerOfHanoi(puzzle, state.position);
  }

  /** Whose turn it is. */
  get holder(): string | undefined {
    return this.state.holders[this.state.stack.at(-1)?.number ?? -1];
  }

  /** Of those present: who has had the fewest calls, and of equals, someone who is not waiting for one. */
  nextHolder(isPresent: (player: string) => boolean): string | undefined {
    const { members, stack, holders } = this.state;
    const waiting = new Set(stack.map(({ number }) => holders[number]));
    const cost = ({ player, turns }: StoredTeam['members'][number]): number =>
      player === this.holder ? Number.POSITIVE_INFINITY : turns + (waiting.has(player) ? 0.5 : 0);
    const present = members.filter(({ player }) => isPresent(player));
    return present.reduce((best, member) => (best && cost(best) <= cost(member) ? best : member), present[0])?.player;
  }

  /** A latecomer is next in line, but does not get every call until they have caught up. */
  join(player: string): void {
    const { members } = this.state;
    members.push({ player, turns: members.length > 0 ? Math.min(...members.map(({ turns }) => turns)) : 0 });
  }

  begin(index: number, puzzle: Puzzle, holder: string): void {
    const { disks, start, goal } = puzzle;
    this.#tower = new TowerOfHanoi(puzzle);
    Object.assign(this.state, { tower: index, position: start, holders: [] });
    this.#push({ disks, from: start[0] ?? 0, to: goal }, holder);
  }

  /** Plays the right choice. `helper` takes the call, if it is one. */
  advance(helper: string | undefined): void {
    const { state } = this;
    const top = state.stack.at(-1);
    const choice = top && rightChoice(top);
    if (!top || !choice) throw new Error('The journal holds a choice where no call is open.');
    top.done++;
    state.turn++;
    const { disks, from, to } = choice;
    if (disks !== undefined && helper !== undefined) {
      this.#push({ disks, from, to }, helper);
      return;
    }
    if (disks !== undefined || !this.#tower.move(from, to).ok) throw new Error('The journal holds an illegal move.');
    state.position = this.#tower.position;
    state.moves++;
    state.stack.length = state.stack.findLastIndex((open) => rightChoice(open)) + 1;
    if (state.stack.length === 0) state.movesAtLastTower = state.moves;
  }

  pass(to: string): void {
    // Whoever let it pass waits longer for another, so that a phone on a desk seldom holds the team up.
    this.#addTurn(this.holder);
    this.state.holders[this.state.stack.at(-1)?.number ?? 0] = to;
    this.#addTurn(to);
  }

  #push(asked: { disks: number; from: number; to: number }, holder: string): void {
    this.state.stack.push({ ...asked, done: 0, number: this.state.holders.length });
    this.state.holders.push(holder);
    this.#addTurn(holder);
  }

  #addTurn(player: string | undefined): void {
    const member = this.state.members.find((other) => other.player === player);
    if (member) member.turns++;
  }
}
