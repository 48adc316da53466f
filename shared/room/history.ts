// Replays and reports, from the records of rounds.

import type { Replay } from '../view/replay.ts';
import type { Report, ReportPlayer, ReportResult, ReportRound } from '../view/report.ts';
import { leadersAmong, placeOf } from '../view/standings.ts';
import { POLICIES } from './core/policy.ts';
import type { RoundRecord } from './core/record.ts';
import { everyoneIn, type Room } from './core/room.ts';

/** What has become of a player since a round was recorded. */
export interface Amendment {
  readonly player: string;
  readonly name: string;
  readonly removed: boolean;
}

/** The room's creator sees everyone. Others see what a viewer did, and no one who is now removed. */
export function replayOf(record: RoundRecord, forCreator: boolean, amendments: readonly Amendment[]): Replay {
  const {
    roomKind,
    activity: _activity,
    players: recorded,
    beganAt: _beganAt,
    timeLimitMs: _timeLimitMs,
    ...round
  } = record;
  const amended = new Map(amendments.map((amendment) => [amendment.player, amendment]));
  const players = recorded.map(({ tryCount: _tryCount, ...player }) => ({
    ...player,
    name: amended.get(player.id)?.name ?? player.name,
  }));
  const finished = players.filter(({ seat }) => seat.status === 'finished' || seat.best !== undefined).length;
  const showsAll = POLICIES[roomKind].audiences.viewer.seats === 'full';
  const ranked = players.filter(({ seat }) => seat.rank !== undefined);
  const visible = new Set(showsAll ? players : leadersAmong(ranked, round.winBy));
  const shown = players.filter((player) => forCreator || (visible.has(player) && !amended.get(player.id)?.removed));
  return { ...round, seated: players.length, finished, withheld: players.length - shown.length, players: shown };
}

/** Builds a report a round at a time, since the rounds of a long-lived room are too much to hold at once. */
export class ReportBuilder {
  readonly #players = new Map<string, ReportPlayer>();
  readonly #votes: number;
  readonly #rounds: ReportRound[] = [];

  constructor(room: Room) {
    this.#votes = room.markedVoteCount;
    for (const { id, name, realName, role, left, removed, votes } of everyoneIn(room)) {
      const gone = removed ? 'removed' : left || room.departed.has(id) ? 'left' : undefined;
      if (role !== 'teacher')
        this.#players.set(id, { id, name, realName, gone, votesCast: votes.cast, votesRight: votes.right });
    }
  }

  addRound({ id, number, activity, puzzle, par, winBy, beganAt, timeLimitMs, players }: RoundRecord): void {
    for (const { id, name } of players) {
      if (!this.#players.has(id)) this.#players.set(id, { id, name, gone: 'left', votesCast: 0, votesRight: 0 });
    }
    const results = Object.fromEntries(players.map((player) => [player.id, resultOf(player, par)]));
    this.#rounds.push({ id, number, activity, puzzle, par, winBy, startsAt: beganAt, timeLimitMs, results });
  }

  get report(): Report {
    const players = [...this.#players.values()].sort((a, b) => Number(a.id) - Number(b.id));
    return { players, votes: this.#votes, rounds: this.#rounds };
  }
}

function resultOf({ seat, tryCount }: RoundRecord['players'][number], par: number): ReportResult {
  const { status, timeMs, points, best, moves: allMoves, earlierMoves = 0 } = seat;
  // The first stored format kept only the last try, and the length of the best.
  const moves = best ?? allMoves - earlierMoves;
  const movesLeft = best === undefined ? seat.movesLeft : 0;
  const outcome = movesLeft === 0 ? 'finished' : status === 'gave-up' ? 'gave-up' : 'unfinished';
  const wasted = moves + movesLeft - par;
  return {
    outcome,
    rank: placeOf(seat),
    timeMs,
    moves,
    movesLeft,
    wasted,
    points,
    tries: tryCount,
    allMoves,
  };
}
