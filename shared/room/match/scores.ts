// A match's points, and the awards that its moves earn.

import { z } from 'zod';
import { AWARDS, type Award, type Standing } from '../../view/match.ts';
import { parseLog } from '../../view/move-log.ts';
import { ranksOf } from '../../view/standings.ts';
import type { Race } from '../activities/race/race.ts';
import type { Member } from '../core/room.ts';
import type { Seat } from '../core/seat.ts';
import { count, ms, player } from '../core/stored-values.ts';

export const storedScore = z.object({
  player,
  /** For when they have left the room. */
  name: z.string(),
  kind: z.literal('bot').optional(),
  points: count,
  gained: count,
  /** Their rank in the final. */
  finalRank: count.optional(),
  /** Of the rounds that they finished: their moves, their pars, and how many they finished in par. */
  moves: count,
  par: count,
  finished: count,
  flawless: count,
  /** Of the rounds against the clock that they finished. */
  timed: z.object({ par: count, ms }),
  /** The most places gained in the second half of one round. */
  comeback: count,
});

export type Score = z.infer<typeof storedScore>;

export function newScore({ id: player, name, script }: Pick<Member, 'id' | 'name' | 'script'>): Score {
  const totals = { moves: 0, par: 0, finished: 0, flawless: 0, timed: { par: 0, ms: 0 }, comeback: 0 };
  return { player, name, kind: script && 'bot', points: 0, gained: 0, ...totals };
}

/** One for finishing and one for each rival beaten, times `weight`. `halfwayRank` is from `halfwayRanks`. */
export function addRound(score: Score, seat: Seat, race: Race, weight: number, halfwayRank: number | undefined): void {
  const { rank = 0, points = 0 } = seat.place ?? {};
  score.gained = (Number(seat.hasFinished) + points) * weight;
  score.points += score.gained;
  if (!seat.hasFinished) return;
  const { par } = seat.task;
  score.moves += seat.moves;
  score.par += par;
  score.finished++;
  if (seat.moves === par) score.flawless++;
  if (race.winBy !== 'time') return;
  score.timed = { par: score.timed.par + par, ms: score.timed.ms + seat.lastMoveMs };
  score.comeback = Math.max(score.comeback, (halfwayRank ?? rank) - rank);
}

/** By player: their place at half of the winning time, by the share of their own route that was left. */
export function halfwayRanks({ seats }: Race): Map<string, number> {
  const finishers = [...seats.values()].filter(({ hasFinished }) => hasFinished);
  const halfMs = Math.min(...finishers.map(({ lastMoveMs }) => lastMoveMs)) / 2;
  const shares = Array.from(seats.values(), ({ player, log, task: { par } }) => {
    const movesLeft = parseLog(log).findLast(({ timeMs }) => timeMs <= halfMs)?.movesLeft ?? par;
    return { player, share: movesLeft / par };
  });
  return new Map(
    Array.from(
      ranksOf(shares, (a, b) => a.share - b.share),
      ([{ player }, rank]) => [player, rank],
    ),
  );
}

export function standingsOf(scores: readonly Score[], played: number): Standing[] {
  const awards = awardsOf(scores, played);
  const final = ({ finalRank = Number.MAX_SAFE_INTEGER }: Score): number => finalRank;
  const order = (a: Score, b: Score): number =>
    a.finalRank || b.finalRank ? final(a) - final(b) : b.points - a.points;
  return Array.from(ranksOf(scores, order), ([{ player: playerId, name, kind, points, gained }, rank]) => ({
    playerId,
    name,
    kind,
    points,
    rank,
    gained,
    awards: awards.get(playerId),
  }));
}

const MEASURES: Readonly<Record<Award['kind'], (score: Score) => number>> = {
  accurate: ({ par, moves }) => (moves > 0 ? par / moves : 0),
  comeback: ({ comeback }) => comeback,
  fastest: ({ timed }) => (timed.ms > 0 ? (1000 * timed.par) / timed.ms : 0),
  flawless: ({ flawless }) => flawless,
};

/** An award that more would share tells nothing of anyone. */
const MOST_SHARING = 3;

function awardsOf(scores: readonly Score[], played: number): Map<string, Award[]> {
  const awards = new Map<string, Award[]>();
  for (const kind of AWARDS) {
    // One lucky round must not make someone the most accurate, or the fastest.
    const isAverage = kind === 'accurate' || kind === 'fastest';
    const entrants = scores.filter(({ finished }) => !isAverage || finished * 2 >= played);
    const value = Math.max(0, ...entrants.map(MEASURES[kind]));
    const winners = entrants.filter((score) => MEASURES[kind](score) === value);
    if (value === 0 || winners.length > MOST_SHARING) continue;
    for (const { player } of winners) awards.set(player, [...(awards.get(player) ?? []), { kind, value }]);
  }
  return awards;
}
