// Reading a run's clock, alike on the server and in every client.
import { parseMove } from '../../puzzle/notation.ts';
import type { Timeline } from '../../solver/solver.ts';
import { formulaTimeline, scriptedTimeline } from '../../solver/timeline.ts';
import type { RunState } from '../state.ts';

export function runTimeline({ puzzle, method, script }: Pick<RunState, 'puzzle' | 'method' | 'script'>): Timeline {
  const formula = script === undefined ? formulaTimeline(puzzle, method) : undefined;
  return formula ?? scriptedTimeline(puzzle, script ? script.split(' ').map(parseMove) : []);
}

export function runMoveAt({ playing, speed, anchorMove, anchorAt, length }: RunState, now: number): bigint {
  const played = playing ? Math.floor((Math.max(0, now - anchorAt) * speed) / 1000) : 0;
  const move = BigInt(anchorMove) + BigInt(played);
  return move < BigInt(length) ? move : BigInt(length);
}
