// Replays and reports, from the records of rounds.

import { RefusalError } from '../refusals.ts';
import type { Feature } from '../view/features.ts';
import { leadingStandings, type MatchSummary } from '../view/match.ts';
import type { Replay } from '../view/replay.ts';
import type { Report, ReportPlayer, ReportResult, ReportRound } from '../view/report.ts';
import { leadersAmong, placeOf } from '../view/standings.ts';
import { withBestTries } from './best-tries.ts';
import { POLICIES } from './core/policy.ts';
import type { RoundRecord } from './core/record.ts';
import { everyoneIn, type Room } from './core/room.ts';

/** What has become of a player since a round was recorded. */
export interface Amendment {
  readonly player: string;
  readonly name: string;
  readonly removed: boolean;
}

export interface Reader {
  readonly isCreator: boolean;
  readonly supports: readonly Feature[];
}

/** The room's creator sees everyone. Others see what a viewer did, and no one who is now removed. */
export function replayOf(
  record: RoundRecord,
  { isCreator, supports }: Reader,
  amendments: readonly Amendment[],
): Replay {
  const {
    roomKind,
    activity: _activity,
    players: recorded,
    beganAt: _beganAt,
    timeLimitMs: _timeLimitMs,
    match,
    ...round
  } = withBestTries(record);
  if (record.blanks) throw new RefusalError('no-such-round', 'That task was the blanks, which have no replay.');
  if (round.puzzle.target && !supports.includes('shapes')) {
    throw new RefusalError('no-such-round', "That round's goal is a shape. Ask with ?supports=shapes.");
  }
  const amended = new Map(amendments.map((amendment) => [amendment.player, amendment]));
  const showsAll = isCreator || POLICIES[roomKind].audiences.viewer.seats === 'full';
  const isShown = (id: string): boolean => isCreator || !amended.get(id)?.removed;

  const ranked = recorded.filter(({ seat }) => seat.rank !== undefined);
  const leaders = showsAll ? [] : leadersAmong(ranked, round.winBy);
  const players = (showsAll ? recorded : recorded.filter((player) => leaders.includes(player)))
    .filter(({ id, seat }) => isShown(id) && (seat.start === undefined || supports.includes('head-starts')))
    .map(({ id, name, kind, seat }) => ({ id, name: amended.get(id)?.name ?? name, kind, seat }));
  const standings = (showsAll ? match?.standings : match && leadingStandings(match.standings))
    ?.filter(({ playerId }) => isShown(playerId))
    .map((standing) => ({ ...standing, name: amended.get(standing.playerId)?.name ?? standing.name }));
  const seated = recorded.length;
  const finished = recorded.filter(({ seat }) => seat.status === 'finished' || seat.best !== undefined).length;
  return {
    ...round,
    seated,
    finished,
    withheld: seated - players.length,
    players,
    match: match && standings && { ...match, standings },
  };
}

/** Builds a report a round at a time, since the rounds of a long-lived room are too much to hold at once. */
export class ReportBuilder {
  readonly #players = new Map<string, ReportPlayer>();
  readonly #votes: number;
  readonly #rounds: ReportRound[] = [];
  /** By number. Each round's record has its match as it then stood. */
  readonly #matches = new Map<number, MatchSummary>();

  constructor(room: Room) {
    this.#votes = room.markedVoteCount;
    for (const { id, name, realName, role, left, removed, votes, tallies } of everyoneIn(room)) {
      const gone = removed ? 'removed' : left || room.departed.has(id) ? 'left' : undefined;
      if (role !== 'teacher')
        this.#players.set(id, { id, name, realName, gone, votesCast: votes.cast, votesRight: votes.right, ...tallies });
    }
  }

  addRound(record: RoundRecord): void {
    const { id, number, activity, puzzle, par, winBy, beganAt, timeLimitMs, match, task, players } =
      withBestTries(record);
    for (const { id, name } of players) {
      if (!this.#players.has(id)) this.#players.set(id, { id, name, gone: 'left', votesCast: 0, votesRight: 0 });
    }
    if (match) this.#matches.set(match.number, match);
    const gained = new Map(match?.standings.map(({ playerId, gained }) => [playerId, gained]));
    const results = Object.fromEntries(
      players.map((player) => [player.id, { ...resultOf(player, par), matchPoints: gained.get(player.id) }]),
    );
    const inMatch = match && { number: match.number, round: match.played.length };
    this.#rounds.push({
      id,
      number,
      activity,
      puzzle,
      par,
      winBy,
      startsAt: beganAt,
      timeLimitMs,
      match: inMatch,
      task,
      blanks: record.blanks && true,
      results,
    });
  }

  get report(): Report {
    const players = [...this.#players.values()].sort((a, b) => Number(a.id) - Number(b.id));
    return { players, votes: this.#votes, rounds: this.#rounds, matches: [...this.#matches.values()] };
  }
}

function resultOf({ seat, tryCount }: RoundRecord['players'][number], par: number): ReportResult {
  const { status, timeMs, points, best, moves: allMoves, earlierMoves = 0 } = seat;
  // The first stored format kept only the last try, and the length of the best.
  const moves = best ?? allMoves - earlierMoves;
  const movesLeft = best === undefined ? seat.movesLeft : 0;
  const outcome = movesLeft === 0 ? 'finished' : status === 'gave-up' ? 'gave-up' : 'unfinished';
  const wasted = Math.max(0, moves + movesLeft - (seat.par ?? par));
  return {
    outcome,
    rank: placeOf(seat),
    timeMs,
    moves,
    movesLeft,
    wasted,
    par: seat.par,
    points,
    tries: tryCount,
    allMoves,
  };
}
