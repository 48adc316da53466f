import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { resolveMethod } from '../../../shared/solver/methods.ts';
import { isExact, towerPar } from '../../../shared/solver/par.ts';
import type { Method } from '../../../shared/solver/solver.ts';
import { formulaTimeline } from '../../../shared/solver/timeline.ts';

import type { RunState } from '../../sdk/index.ts';

export const METHOD_NAMES: Readonly<Record<Method, string>> = {
  shortest: t`Shortest`,
  recursive: t`Recursive`,
  iterative: t`Iterative`,
  'frame-stewart': 'Frame–Stewart',
};

export interface Forecast {
  /** Undefined where only the server's table knows. */
  readonly length: bigint | undefined;
  readonly method: Method;
  readonly optimal: boolean;
}

/** What the server will say of a run, worked out without a table. */
export function forecast(puzzle: Puzzle, asked: Method): Forecast {
  const method = resolveMethod(puzzle, asked);
  const length = formulaTimeline(puzzle, method)?.length;
  // Frame–Stewart is proven for any tower on four rods.
  const proven = isExact(puzzle) || puzzle.rods === 4;
  return {
    length,
    method,
    optimal: method === 'shortest' || puzzle.rods === 3 || (proven && length === towerPar(puzzle)),
  };
}

export function describeQuality({ optimal, method }: Pick<Forecast, 'optimal' | 'method'>): string {
  if (optimal) return t`Optimal: no solution is shorter`;
  return method === 'frame-stewart' ? t`Best known: not proven shortest` : t`Not the shortest: it uses only three rods`;
}

export function describeRun({ method, optimal }: RunState): string {
  if (method === 'given')
    return optimal ? describeQuality({ method: 'shortest', optimal }) : t`Its legal moves, as it printed them`;
  return (method === 'shortest' ? '' : `${METHOD_NAMES[method]} · `) + describeQuality({ method, optimal });
}
