// How a bot thinks and errs. It keeps nothing in mind but its board and its last move, so a restart cannot confuse it.
import type { Move, Position, Puzzle } from '../../../puzzle/puzzle.ts';
import { afterMove, legalTargets, topDisk } from '../../../puzzle/rules.ts';
import { pick, type Random } from '../../../random.ts';
import type { Guide } from '../../../solver/solver.ts';
import type { BotStrength } from '../../../view/state.ts';

interface Temperament {
  /** For a move that needs no thought. */
  readonly handMs: number;
  /** For each disk of a tower that it is about to shift. */
  readonly planMs: number;
  /** In percent: of starting a tower the wrong way, and of then carrying on for one more move. */
  readonly slips: number;
  readonly persists: number;
}

const TEMPERAMENTS: Readonly<Record<BotStrength, Temperament>> = {
  beginner: { handMs: 1250, planMs: 650, slips: 22, persists: 55 },
  regular: { handMs: 700, planMs: 330, slips: 9, persists: 40 },
  expert: { handMs: 360, planMs: 110, slips: 2, persists: 15 },
};

/** Under the cyclic rule one slip can cost thousands of moves, and no one would make that one unthinkingly. */
const DEAREST_SLIP = 6;

export interface Situation {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly last?: { readonly move: Move; readonly wasted: boolean };
  /** When moves count and time does not, everyone takes more care. */
  readonly careful: boolean;
}

export function think(
  strength: BotStrength,
  situation: Situation,
  guide: Guide,
  random: Random,
): { move: Move; ms: number } | undefined {
  const { position, last, careful } = situation;
  const best = guide.bestMove(position);
  if (!best) return undefined;
  const { handMs, planMs, slips, persists } = TEMPERAMENTS[strength];
  const depth = planDepth(situation, best);
  // A deep plan is easier to get wrong, up to a point.
  const odds = last?.wasted ? persists : (slips * Math.min(depth, 3)) / (careful ? 4 : 2);
  const slip = random(1000) < odds * 10 ? plausibleSlip(situation, guide, random) : undefined;
  const noticing = last?.wasted && !slip ? 3 : 0;
  const ms = handMs + (depth + noticing) * planMs * (careful ? 2 : 1);
  // Mostly near its pace, and now and then much slower.
  const unevenness = (random(25) === 0 ? 2.2 : 1) * (0.7 + (random(31) + random(31)) / 100);
  return { move: slip ?? best, ms: Math.round(ms * unevenness) };
}

/** How many disks the choice bears on: the smallest disk's move decides where the whole tower under it will go. */
function planDepth({ position, last }: Situation, [from]: Move): number {
  if (last && topDisk(position, from) !== 1) return 0;
  const height = position.findIndex((rod) => rod !== position[0]);
  return last && height > 0 ? height - 1 : position.length - 1;
}

/** Never the same disk twice, and after a mistake, the move that builds on it. */
function plausibleSlip({ puzzle, position, last }: Situation, guide: Guide, random: Random): Move | undefined {
  const before = guide.movesLeft(position) ?? 0n;
  const slips = [...new Set(position)]
    .filter((from) => from !== last?.move[1])
    .flatMap((from) => legalTargets(puzzle, position, from).map((to): Move => [from, to]))
    .filter((move) => {
      const waste = 1n + (guide.movesLeft(afterMove(position, move)) ?? 0n) - before;
      return waste > 0n && waste <= DEAREST_SLIP;
    });
  const building = last?.wasted ? slips.find(([, to]) => to === last.move[1]) : undefined;
  const small = slips.filter(([from]) => from === position[0]);
  return building ?? (slips.length > 0 ? pick(small.length > 0 ? small : slips, random) : undefined);
}
