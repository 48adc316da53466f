// Whole matches on the real rules, between bots and one person who plays as a bot does, at some share of its speed.

import { formatMove } from '../../shared/puzzle/notation.ts';
import { think } from '../../shared/room/activities/race/bot.ts';
import { nextDeadline } from '../../shared/room/decide.ts';
import { FOUR_RODS } from '../../shared/room/match/rounds.ts';
import { guideFor } from '../../shared/solver/guides.ts';
import { prepareSolver } from '../../shared/solver/solver-for.ts';
import { parseLog } from '../../shared/view/move-log.ts';
import { modelRoom } from './model.ts';

await prepareSolver(FOUR_RODS);

export interface Evening {
  bots: string[];
  strength: 'beginner' | 'regular' | 'expert';
  /** For each round of the evening, from 1: the person's share of the bot's speed. At 0 they never move. */
  speed: (round: number) => number;
  headStarts?: boolean;
  matches?: number;
}

/** The person is player 1. Returns each match's rounds, as seats by player, and its last standings. */
export function playEvening(seed: number, { bots, strength, speed, headStarts = true, matches = 1 }: Evening) {
  const model = modelRoom({ players: 1, seed });
  const { room, moment } = model;
  for (const bot of bots) model.send('1', { type: 'add-bot', strength: bot });

  function playRound(share: number) {
    const race = room.activity;
    const seat = race.seats.get('1');
    model.wait(race.startsAt - moment.now);
    while (share > 0 && seat.canMove) {
      const [last, earlier] = parseLog(seat.log).slice(-2).reverse();
      const wasted = last && last.movesLeft >= (earlier?.movesLeft ?? seat.task.par);
      const { puzzle } = seat.task;
      const situation = {
        puzzle,
        position: seat.tower.position,
        last: last && { move: last.move, wasted },
        careful: race.winBy === 'moves',
      };
      const idea = think(strength, situation, guideFor(puzzle), moment.random);
      const at = moment.now + Math.round(idea.ms / share);
      while (nextDeadline(room) <= at && !race.isOver) model.wait(nextDeadline(room) - moment.now);
      if (race.isOver || at > (race.endOf(seat) ?? at)) break;
      model.wait(at - moment.now);
      model.move('1', formatMove(idea.move));
    }
    while (!race.isOver) model.wait(nextDeadline(room) - moment.now);
    const { players, round, match } = model.view();
    return {
      ...round,
      kind: match.kind,
      seats: players.map(({ seat }) => seat),
      playedMs: [...race.seats.values()].map((each) => race.playedMs(each)),
    };
  }

  return Array.from({ length: matches }, () => {
    model.send('1', { type: 'start-match', options: { headStarts } });
    const rounds = [playRound(speed(room.roundCount + 1))];
    while (!model.view().match.over) {
      model.wait(nextDeadline(room) - moment.now);
      rounds.push(playRound(speed(room.roundCount + 1)));
    }
    return { rounds, standings: model.view().match.standings };
  });
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const MIXED_GROUP: Evening = { bots: ['beginner', 'regular', 'expert'], strength: 'beginner', speed: () => 0.5 };

/** Of the rounds against the clock in which paces were known. Someone who did not finish counts as infinitely slow. */
export function evenness(evening: Evening, evenings: number) {
  const rounds = Array.from({ length: evenings }, (_, seed) => playEvening(seed + 1, evening))
    .flatMap((matches) => matches.flatMap(({ rounds }) => rounds).slice(1))
    .filter(({ winBy }) => winBy === 'time');
  const times = rounds.map(({ seats }) => seats.map(({ timeMs }) => timeMs ?? Number.POSITIVE_INFINITY));
  const share = (test) =>
    [0, 1, 2, 3].map((index) => rounds.filter(({ seats }) => test(seats[index])).length / rounds.length);
  return {
    won: share(({ rank }) => rank === 1),
    finished: share(({ status }) => status === 'finished'),
    lastToFirst: median(times.map((all) => Math.max(...all) / Math.min(...all))),
    amongFinishers: median(times.map((all) => Math.max(...all.filter(Number.isFinite)) / Math.min(...all))),
    seconds: median(rounds.map(({ playedMs }) => Math.max(...playedMs) / 1000)),
  };
}

/** How a person of this strength does in a match against the three bots, if they play its first round at this speed. */
export function afterThrowing(strength: Evening['strength'], firstSpeed: number, matches: number) {
  const evening = { bots: MIXED_GROUP.bots, strength, speed: (round) => (round === 1 ? firstSpeed : 1) };
  const own = Array.from({ length: matches }, (_, seed) =>
    playEvening(seed + 1, evening)[0].standings.find(({ playerId }) => playerId === '1'),
  );
  return {
    points: own.reduce((sum, { points }) => sum + points, 0) / matches,
    won: own.filter(({ rank }) => rank === 1).length / matches,
  };
}
