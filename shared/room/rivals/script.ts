import { type Puzzle, samePuzzle } from '../../puzzle/puzzle.ts';
import type { BotStrength, WinBy } from '../state.ts';

/** What plays a seat that no person holds. */
export type Script = ({ readonly kind: 'bot'; readonly strength: BotStrength } | Ghost) & {
  /** Of the command that added it, so that a repeat adds no other. */
  readonly key?: string;
};

/** A copy of one racer's run, since the round that it came from may be deleted. */
export interface Ghost {
  readonly kind: 'ghost';
  readonly puzzle: Puzzle;
  readonly log: string;
}

/** A run that has been found for a ghost. */
export interface GhostRun {
  readonly name: string;
  readonly winBy: WinBy;
  readonly ghost: Ghost;
}

/** A ghost can play only its own puzzle. */
export function isMisplaced({ script }: { readonly script?: Script }, puzzle: Puzzle | undefined): boolean {
  return script?.kind === 'ghost' && !samePuzzle(script.puzzle, puzzle);
}
