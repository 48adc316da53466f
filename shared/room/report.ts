// The host's report: every player and every round.
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Member, RoomModel } from './room.ts';
import { placeOf } from './standings.ts';
import type { SeatState, WinBy } from './state.ts';
import type { RoundRecord } from './stored.ts';
import { isListed } from './view.ts';

export interface Report {
  /** In order of joining. */
  readonly players: readonly ReportPlayer[];
  /** Votes whose answers were revealed. */
  readonly votes: number;
  readonly rounds: readonly ReportRound[];
}

export interface ReportPlayer {
  readonly id: string;
  readonly name: string;
  readonly realName?: string;
  readonly gone?: 'left' | 'removed';
  readonly votesCast: number;
  readonly votesRight: number;
}

export interface ReportRound {
  readonly id: string;
  readonly number: number;
  readonly activity: 'race' | 'explore';
  readonly puzzle: Puzzle;
  readonly par: number;
  readonly winBy: WinBy;
  /** When it began, whatever pauses followed. */
  readonly startsAt: number;
  /** Null if there was none, or the round is from before limits were recorded. */
  readonly timeLimitMs: number | null;
  /** By player id. Someone who had no seat has none. */
  readonly results: Readonly<Record<string, ReportResult>>;
}

export interface ReportResult {
  readonly outcome: 'finished' | 'unfinished' | 'gave-up';
  readonly rank?: number;
  readonly timeMs?: number;
  readonly moves: number;
  readonly movesLeft: number;
  /** The moves that brought the goal no nearer, and those that it will take to undo them. */
  readonly wasted: number;
  /** At the results of a race. */
  readonly points?: number;
  /** While exploring, `moves` is of the try that counts, and these are of all that had a move. A race is one try. */
  readonly tries: number;
  readonly allMoves: number;
}

/** Builds a report a round at a time, since the rounds of a long-lived room are too much to hold at once. */
export class ReportBuilder {
  readonly #players = new Map<string, ReportPlayer>();
  readonly #votes: number;
  readonly #rounds: ReportRound[] = [];

  constructor(room: RoomModel) {
    this.#votes = room.markedVoteCount;
    for (const member of room.members.values())
      if (isListed(member)) this.#add(member, member.left ? 'left' : undefined);
    for (const member of room.departed.values())
      if (!member.script) this.#add(member, member.removed ? 'removed' : 'left');
  }

  addRound({ id, number, exploring, puzzle, par, winBy, players, ...record }: RoundRecord): void {
    const { beganAt: startsAt = record.startsAt, timeLimitMs = null } = record;
    for (const { id, name } of players) {
      if (!this.#players.has(id)) this.#players.set(id, { id, name, gone: 'left', votesCast: 0, votesRight: 0 });
    }
    const results = Object.fromEntries(players.map((player) => [player.id, resultOf(player.seat, par, exploring)]));
    this.#rounds.push({
      id,
      number,
      activity: exploring ? 'explore' : 'race',
      puzzle,
      par,
      winBy,
      startsAt,
      timeLimitMs,
      results,
    });
  }

  get report(): Report {
    const players = [...this.#players.values()].sort((a, b) => Number(a.id) - Number(b.id));
    return { players, votes: this.#votes, rounds: this.#rounds };
  }

  #add({ id, name, realName, votes }: Member, gone: ReportPlayer['gone']): void {
    this.#players.set(id, { id, name, realName, gone, votesCast: votes.cast, votesRight: votes.right });
  }
}

function resultOf(seat: SeatState, par: number, exploring: true | undefined): ReportResult {
  const { status, timeMs, points, best, log, moves: allMoves = 0, earlierMoves = 0 } = seat;
  const moves = best ?? allMoves - earlierMoves;
  const tries = exploring ? (seat.tries?.length ?? Number(earlierMoves > 0) + Number(log !== '')) : 1;
  const movesLeft = best === undefined ? (seat.movesLeft ?? par) : 0;
  const outcome = movesLeft === 0 ? 'finished' : status === 'gave-up' ? 'gave-up' : 'unfinished';
  return {
    outcome,
    rank: placeOf(seat),
    timeMs,
    moves,
    movesLeft,
    wasted: moves + movesLeft - par,
    points,
    tries,
    allMoves,
  };
}
