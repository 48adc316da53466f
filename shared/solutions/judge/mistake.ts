// Which one slip in the textbook's function prints exactly these moves.
import { towerRod } from '../../solver/methods.ts';
import type { TextbookFunction } from '../../textbook/function.ts';
import { type Slip, singleMistakes } from '../../textbook/mistakes.ts';
import { run, type Task } from '../../textbook/run.ts';
import type { Pace } from '../pace.ts';
import { UNSAID } from '../steps.ts';
import { labelOf } from './labels.ts';
import type { Trial } from './trial.ts';

const COST_OF_STEP = 20;
/** A move takes two calls and their base cases at most, beside the first descent. */
const STEPS_PER_MOVE = 8;

/** `goal` is the rod that the program was asked for, if that is known. */
export async function slipIn(trial: Trial, goal: number | undefined, pace: Pace): Promise<Slip | undefined> {
  const { start, rods, rule } = trial;
  const source = towerRod(start);
  // With one disk, a wrong base case and a wrong outer call print the same.
  if (source === undefined || rods !== 3 || rule !== 'classic' || start.length < 2) return undefined;
  const candidates = singleMistakes();
  for (const destination of goal === undefined ? [2, 1, 0] : [goal]) {
    if (destination === source) continue;
    const task = { disks: start.length, source, destination, spare: 3 - source - destination };
    for (const { slip, code } of candidates) if (await prints(code, task, trial, pace)) return slip;
  }
  return undefined;
}

async function prints(code: TextbookFunction, task: Task, trial: Trial, pace: Pace): Promise<boolean> {
  const { steps, places, numbering } = trial;
  const running = run(code, task, (steps.to.length + task.disks) * STEPS_PER_MOVE);
  for (let made = 0; ; ) {
    const { done, value } = running.next();
    if (done) return value === 'returned' && made === steps.to.length;
    if (pace.spend(COST_OF_STEP)) await pace.rest();
    if (!value.move) continue;
    const [from = UNSAID, to = UNSAID, disk] = [steps.from[made], steps.to[made], steps.disk[made++]];
    if (places[to] !== value.move[1] || (from !== UNSAID && places[from] !== value.move[0])) return false;
    if (disk !== UNSAID && disk !== labelOf(value.frame.n, numbering)) return false;
  }
}
