import type { Position, Puzzle } from '../../puzzle/puzzle.ts';
import { judgeMove } from '../../puzzle/rules.ts';
import type { IllegalMoveReason } from '../../refusals.ts';
import type { Pace } from '../pace.ts';
import { FLAWS, type Flaw, type Steps, UNSAID } from '../steps.ts';
import type { Numbering } from './labels.ts';

export interface Fault {
  readonly reason: IllegalMoveReason | Exclude<Flaw, 'none'> | 'no-such-disk' | 'not-on-top';
  /** Below 0 where it is not known. */
  readonly from: number;
  readonly to: number;
  /** The size of the disk that the move names, or else of the one that it would lift. */
  readonly disk: number | undefined;
}

/** The legal moves that a text begins with. Plain data, so that a worker can hand it over. */
export interface Played {
  readonly length: number;
  /** The source and the target of each move in turn. */
  readonly moves: Uint8Array;
  /** The position before every `STRIDE`th move. */
  readonly checkpoints: readonly Position[];
  readonly position: Position;
  /** The size of the largest disk that moved. */
  readonly largest: number;
  /** What is wrong with the next move. */
  readonly fault: Fault | undefined;
}

export interface Setting extends Pick<Puzzle, 'rods' | 'rule' | 'start'> {
  /** The rod for each that the steps refer to. */
  readonly places: readonly number[];
  /** Without it, the disks that the steps name are not looked at. */
  readonly numbering?: Numbering;
}

const STRIDE = 256;

export async function play(steps: Steps, setting: Setting, pace: Pace): Promise<Played> {
  const { start, places, numbering } = setting;
  const position = [...start];
  const moves = new Uint8Array(steps.to.length * 2);
  const checkpoints = [start];
  let [length, largest] = [0, 0];
  let fault: Fault | undefined;

  await pace.each(steps.to.length, (step) => {
    const label = steps.disk[step] ?? UNSAID;
    const named = numbering && label !== UNSAID ? (label - numbering.smallest) / numbering.stride + 1 : undefined;
    const source = steps.from[step] ?? UNSAID;
    const from = (source === UNSAID ? position[(named ?? 0) - 1] : places[source]) ?? -1;
    const to = places[steps.to[step] ?? UNSAID] ?? -1;
    const result = judgeMove(setting, position, [from, to]);
    const top = position.indexOf(from) + 1;
    const flaw = FLAWS[steps.flaw[step] ?? 0] ?? 'none';
    if (result.ok && flaw === 'none' && (named ?? top) === top) {
      position[top - 1] = to;
      moves[length * 2] = from;
      moves[length * 2 + 1] = to;
      largest = Math.max(largest, top);
      if (++length % STRIDE === 0) checkpoints.push([...position]);
      return undefined;
    }
    const broken = result.ok ? undefined : result.reason;
    const isMisnamed = named !== undefined && named !== top && broken !== 'no-such-rod' && broken !== 'empty-rod';
    const isUnknown = named !== undefined && (named < 1 || named > position.length);
    const ofBoards = flaw === 'none' || flaw === 'out-of-order' ? undefined : flaw;
    const ofLabel = isUnknown ? 'no-such-disk' : isMisnamed ? 'not-on-top' : undefined;
    fault = { reason: ofBoards ?? ofLabel ?? broken ?? 'out-of-order', from, to, disk: named ?? (top || undefined) };
    return 'stop';
  });
  return { length, moves, checkpoints, position, largest, fault };
}

export function positionAfter({ moves, checkpoints }: Played, count: number): Position {
  const passed = Math.floor(count / STRIDE);
  const position = [...(checkpoints[passed] ?? [])];
  for (let move = passed * STRIDE; move < count; move++) {
    position[position.indexOf(moves[move * 2] ?? 0)] = moves[move * 2 + 1] ?? 0;
  }
  return position;
}
