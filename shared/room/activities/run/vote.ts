// A class's answers to "what comes next?". It may see its split, talk, and answer once more before the reveal.

import { z } from 'zod';
import { splitOf } from '../../../view/split.ts';
import type { OwnState, VoteSplit, VoteState } from '../../../view/state.ts';
import type { RoomEvent } from '../../core/events.ts';
import type { Room } from '../../core/room.ts';
import { count, event, move, player } from '../../core/stored-values.ts';

/** A move, or a call's two rods and then its size. */
const answer = z.union([move, z.tuple([count, count, count]).readonly()]);
const ballots = z.array(z.tuple([player, answer]));
const caller = z.object({ disks: count, from: count, to: count }).optional();

export const storedVote = z.object({
  number: count,
  caller,
  ballots,
  /** Once the split has been shown. `ballots` then holds only the second answers. */
  first: ballots.optional(),
  hidden: z.array(player),
  stage: z.discriminatedUnion('name', [
    z.object({ name: z.literal(['open', 'talking']) }),
    z.object({ name: z.literal('revealed'), answer }),
  ]),
});

export const voteOpened = event('vote-opened', { number: count, caller });

/** Those within one vote. */
export const voteEvent = z.discriminatedUnion('type', [
  event('voted', { player, move: answer }),
  event('split-shown', {}),
  event('vote-reopened', {}),
  event('vote-revealed', { answer }),
]);

type StoredVote = z.infer<typeof storedVote>;
export type Answer = z.infer<typeof answer>;
type Ballots = Map<string, Answer>;

export class Vote {
  readonly number: number;
  /** In a vote on a call: the call that makes it. */
  readonly caller: StoredVote['caller'];
  /** By player. */
  #ballots: Ballots;
  #first: Ballots | undefined;
  /** Pupils who were removed before the reveal. Their ballots are marked, but not shown unless that is undone. */
  readonly #hidden: Set<string>;
  #stage: StoredVote['stage'];

  constructor({ number, caller, ballots, first, hidden, stage }: StoredVote) {
    this.number = number;
    this.caller = caller;
    this.#ballots = new Map(ballots);
    this.#first = first && new Map(first);
    this.#hidden = new Set(hidden);
    this.#stage = stage;
  }

  /** Until the reveal. */
  get isOpen(): boolean {
    return this.#stage.name !== 'revealed';
  }

  /** The class sees its split, and no answer is taken. */
  get isTalking(): boolean {
    return this.#stage.name === 'talking';
  }

  get wasSplitShown(): boolean {
    return this.#first !== undefined;
  }

  /** A client without the feature would take a call for a move, or go on answering while the class talks. */
  get feature(): 'relay' | undefined {
    return this.caller || this.isTalking ? 'relay' : undefined;
  }

  /** Changes whenever many pupils' ballots do. */
  get resyncKey(): string {
    return this.#first ? `${this.number} ${this.#stage.name}` : String(this.number);
  }

  /** Their latest answer, but none while the class is answering again and they have yet to. */
  ballotOf(player: string): Answer | undefined {
    return this.#ballots.get(player) ?? (this.#stage.name === 'open' ? undefined : this.#first?.get(player));
  }

  privateView(player: string): OwnState {
    const ballot = this.ballotOf(player);
    return ballot ? { ballot: [ballot[0], ballot[1]], ballotDisks: ballot[2] } : {};
  }

  save(): StoredVote {
    return {
      number: this.number,
      caller: this.caller,
      ballots: [...this.#ballots],
      first: this.#first && [...this.#first],
      hidden: [...this.#hidden],
      stage: this.#stage,
    };
  }

  apply(event: z.infer<typeof voteEvent>, room: Room): void {
    switch (event.type) {
      case 'voted':
        this.#ballots.set(event.player, event.move);
        return;
      case 'split-shown':
        this.#first = this.#ballots;
        this.#ballots = new Map();
        this.#stage = { name: 'talking' };
        return;
      case 'vote-reopened':
        this.#stage = { name: 'open' };
        return;
      case 'vote-revealed':
        this.#stage = { name: 'revealed', answer: event.answer };
        this.#mark(event.answer, room);
    }
  }

  onRoomEvent(event: RoomEvent): void {
    if (event.type === 'restored') this.#hidden.delete(event.player);
    if (!this.isOpen) return;
    if (event.type === 'removed' && this.#latest().has(event.player)) this.#hidden.add(event.player);
    // Otherwise one pupil could vote many times, by leaving and joining again.
    if (event.type === 'left') for (const ballots of [this.#ballots, this.#first]) ballots?.delete(event.player);
  }

  /** It never says who answered what, and says nothing of the right answer until the reveal. */
  view(): VoteState {
    const { number, caller } = this;
    const stage = this.#stage;
    if (stage.name !== 'revealed') {
      const answered = this.#shown(this.isTalking ? this.#latest() : this.#ballots).length;
      const firstSplit = this.#first && voteSplit(this.#shown(this.#first));
      return { number, caller, answered, talking: this.isTalking || undefined, firstSplit };
    }
    const { answer } = stage;
    const answers = this.#shown(this.#latest());
    const firstSplit = this.#first && this.#ballots.size > 0 ? voteSplit(this.#shown(this.#first), answer) : undefined;
    const right = { answer: [answer[0], answer[1]], answerDisks: answer[2] } as const;
    return { number, caller, answered: answers.length, ...right, split: voteSplit(answers, answer), firstSplit };
  }

  /** A question counts once in the report, however often it was put. */
  #mark(answer: Answer, room: Room): void {
    room.markedVoteCount++;
    for (const [player, ballot] of this.#latest()) {
      const pupil = room.members.get(player) ?? room.departed.get(player);
      if (pupil)
        pupil.votes = { cast: pupil.votes.cast + 1, right: pupil.votes.right + Number(sameAnswer(ballot, answer)) };
    }
  }

  /** A first answer stands unless there was a second. */
  #latest(): Ballots {
    return new Map([...(this.#first ?? []), ...this.#ballots]);
  }

  #shown(ballots: Ballots): Answer[] {
    return [...ballots].flatMap(([player, answer]) => (this.#hidden.has(player) ? [] : [answer]));
  }
}

/** The right answer is listed even if no one gave it. */
function voteSplit(answers: readonly Answer[], right?: Answer): VoteSplit {
  const split = splitOf(answers);
  if (right && !split.some(({ value }) => sameAnswer(value, right))) split.push({ value: right, count: 0 });
  return split
    .sort((a, b) => (String(a.value) < String(b.value) ? -1 : 1))
    .map(({ value: [from, to, disks], count }) => ({ move: [from, to], disks, count }));
}

export function sameAnswer(one: Answer, other: Answer | undefined): boolean {
  return String(one) === String(other);
}
