import { pick, seededRandom } from '../../../shared/random.ts';
import type { CheckResult } from '../../../shared/solutions/result.ts';
import { printBoards, printMoves } from './printers.ts';
import { BUGS, type Made, recursion, referee, SLIPS, towers, withSlip } from './programs.ts';

/** A program's output, and a function that tells what the right result is. */
export function attempt(seed: string) {
  const random = seededRandom(seed);
  const [disks, goal] = [3 + random(3), 1 + random(2)];
  const flaw = random(3);
  let made = recursion(disks, goal, flaw === 1 ? pick(BUGS, random) : undefined);
  if (flaw === 2) made = withSlip(made, pick(SLIPS, random), disks, random);
  const isBoards = random(5) === 0;
  if (isBoards) made = thoseThatShow(made, disks);
  const { text, hasLabels, hasCount } = isBoards
    ? printBoards(made, disks, random)
    : printMoves(made, disks, goal, random);
  const namesSource = isBoards || !/Move disk \d+ to /.test(text);

  function truth({ disks: assumed, assumptions }: CheckResult) {
    if (assumptions.join().includes('one board and the next')) return referee(thoseThatShow(made, disks), disks, false);
    // A text that is cut short or broken need not show how many disks there were. The checker says what it assumed.
    const largest = Math.max(...made.map(({ disk }) => disk));
    const count = hasCount || flaw === 0 ? disks : hasLabels ? largest : assumed;
    return referee(
      namesSource ? made : fromWhereTheyAre(made, count, /Move disk \d from/.test(text)),
      count,
      hasLabels,
    );
  }
  return { text, truth, isCorrect: flaw === 0 };
}

/** A move from an empty rod leaves a board as it was. */
function thoseThatShow(made: Made[], disks: number) {
  const rods = towers(disks);
  return made.filter(({ from, to }) => from !== to && rods[from].length > 0 && rods[to].push(rods[from].pop()));
}

function fromWhereTheyAre(made: Made[], disks: number, baseNamesSource: boolean) {
  const homes = new Array(disks + 1).fill(0);
  return made.map(({ disk, from, to }) => {
    const [home] = homes.splice(disk, 1, to);
    return { disk, to, from: disk === 1 && baseNamesSource ? from : home };
  });
}
