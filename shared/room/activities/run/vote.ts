// A class's answers to "which move comes next?".
import { z } from 'zod';
import { formatMove } from '../../../puzzle/notation.ts';
import { type Move, sameMove } from '../../../puzzle/puzzle.ts';
import type { VoteState } from '../../../view/state.ts';
import type { RoomEvent } from '../../core/events.ts';
import type { Room } from '../../core/room.ts';
import { count, move, player } from '../../core/stored-values.ts';

export const storedVote = z.object({
  number: count,
  ballots: z.array(z.tuple([player, move])),
  hidden: z.array(player),
  stage: z.discriminatedUnion('name', [
    z.object({ name: z.literal('open') }),
    z.object({ name: z.literal('revealed'), answer: move }),
  ]),
});

type StoredVote = z.infer<typeof storedVote>;

export class Vote {
  readonly number: number;
  /** By player. */
  readonly ballots: Map<string, Move>;
  /** Pupils who were removed before the reveal. Their ballots are marked, but not shown unless that is undone. */
  readonly #hidden: Set<string>;
  #stage: StoredVote['stage'];

  constructor({ number, ballots, hidden, stage }: StoredVote) {
    this.number = number;
    this.ballots = new Map(ballots);
    this.#hidden = new Set(hidden);
    this.#stage = stage;
  }

  get isOpen(): boolean {
    return this.#stage.name === 'open';
  }

  save(): StoredVote {
    return { number: this.number, ballots: [...this.ballots], hidden: [...this.#hidden], stage: this.#stage };
  }

  reveal(answer: Move, room: Room): void {
    this.#stage = { name: 'revealed', answer };
    room.markedVoteCount++;
    for (const [player, ballot] of this.ballots) {
      const pupil = room.members.get(player) ?? room.departed.get(player);
      if (pupil)
        pupil.votes = { cast: pupil.votes.cast + 1, right: pupil.votes.right + Number(sameMove(ballot, answer)) };
    }
  }

  onRoomEvent(event: RoomEvent): void {
    if (event.type === 'restored') this.#hidden.delete(event.player);
    if (!this.isOpen) return;
    if (event.type === 'removed' && this.ballots.has(event.player)) this.#hidden.add(event.player);
    // Otherwise one pupil could vote many times, by leaving and joining again.
    if (event.type === 'left') this.ballots.delete(event.player);
  }

  /** Until the reveal it says only how many have answered, and it never says who. */
  view(): VoteState {
    const moves = [...this.ballots].flatMap(([player, move]) => (this.#hidden.has(player) ? [] : [move]));
    const tally = { number: this.number, answered: moves.length };
    if (this.#stage.name === 'open') return tally;
    const { answer } = this.#stage;
    const choices = new Map([answer, ...moves].map((move) => [formatMove(move), move]));
    const split = [...choices]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, move]) => ({ move, count: moves.filter((other) => sameMove(other, move)).length }));
    return { ...tally, answer, split };
  }
}
