// A game as text, to outlive a reload.
import { formatMove, formatPosition, parseMove, parsePosition } from '../../../../shared/puzzle/notation.ts';
import { checkPosition, type Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { judgeMove } from '../../../../shared/puzzle/rules.ts';
import { formatPuzzleQuery } from '../../share/practice-link.ts';
import { formatKind, parseKind } from '../../share/puzzle-kind.ts';
import { Game } from './game.ts';
import { type Step, stepAfter } from './steps.ts';

export function formatGame({ puzzle, dealtAs, steps, progress }: Game): string {
  return JSON.stringify({
    puzzle: formatPuzzleQuery(puzzle),
    dealtAs: dealtAs ? formatKind(dealtAs) : '',
    steps: steps
      .slice(1)
      .map(({ move, made, position }) => (move ? formatMove(move) : `${formatPosition(position)}@${made}`)),
    progress,
  });
}

/** Undefined unless the text is a game of this very puzzle. */
export function parseGame(text: string, puzzle: Puzzle): Game | undefined {
  try {
    const saved = JSON.parse(text);
    if (saved.puzzle !== formatPuzzleQuery(puzzle)) return undefined;
    let last: Step = { position: puzzle.start, made: 0n };
    const steps = [last];
    for (const written of saved.steps) {
      last = parseStep(puzzle, last, written);
      steps.push(last);
    }
    const { progress } = saved;
    return progress.at in steps ? new Game(puzzle, parseKind(saved.dealtAs), { steps, progress }) : undefined;
  } catch {
    return undefined;
  }
}

function parseStep(puzzle: Puzzle, last: Step, text: string): Step {
  const [letters = '', made] = text.split('@');
  if (made !== undefined) {
    const position = parsePosition(letters);
    checkPosition(puzzle, position);
    return { position, made: BigInt(made) };
  }
  const move = parseMove(letters);
  if (!judgeMove(puzzle, last.position, move).ok) throw new RangeError(`${letters} is not a legal move.`);
  return stepAfter(puzzle, last, move);
}
