// The tries under way. They are kept as each move is made, and every tab shows the same.
import { computed } from '@preact/signals';
import { formatMove, parseMove } from '../../../../shared/puzzle/notation.ts';
import { isSolved, type Move, type Position, type Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { afterMove, requireLegal } from '../../../../shared/puzzle/rules.ts';
import { dailyPuzzle } from '../../../../shared/solver/daily.ts';
import { load } from '../../ui/storage.ts';
import { addDays, isOver } from '../practice/days.ts';
import { formatLines, parseLines } from '../practice/lines.ts';
import { recordDay, remembered } from '../practice/memory.ts';
import { todayNow } from '../practice/today.ts';

const TRIES = 'practice:daily-tries';
/** Older ones that were left unfinished are forgotten. */
const MOST_KEPT = 10;

export interface Try {
  readonly date: string;
  readonly begunOn: string;
  readonly moves: readonly Move[];
  readonly position: Position;
}

type StoredTry = Pick<Try, 'date' | 'begunOn'> & { readonly moves: readonly string[] };

const [written, write] = remembered(TRIES);
const tries = computed(() => parseLines(written.value, readTry));
const puzzles = new Map<string, Puzzle>();

/** The same object each time, since dealing takes a search. */
export function puzzleOn(date: string): Puzzle {
  const puzzle = puzzles.get(date) ?? dailyPuzzle(date);
  puzzles.set(date, puzzle);
  return puzzle;
}

export function tryOn(date: string): Try | undefined {
  return tries.value.find((other) => other.date === date);
}

/** Begins a try, or changes the one under way. The moves must be legal. */
export function setMoves(date: string, moves: readonly Move[]): void {
  const today = todayNow();
  const begunOn = tryOn(date)?.begunOn ?? today;
  const puzzle = puzzleOn(date);
  if (!isSolved(puzzle, positionAfter(puzzle, moves))) {
    keep(date, { date, begunOn, moves: moves.map(formatMove) });
    return;
  }
  // Midnight does not rob someone who was in the middle of a try.
  const onTime = today === date || (begunOn === date && today === addDays(date, 1));
  recordDay(date, (day) =>
    isOver(day) ? day : { ...day, tries: [...day.tries, moves.length], onTime: day.onTime || onTime },
  );
  keep(date, undefined);
}

export function giveUp(date: string): void {
  recordDay(date, (day) => ({ ...day, shown: true }));
  keep(date, undefined);
}

function keep(date: string, latest: StoredTry | undefined): void {
  const others = parseLines(load(TRIES), (stored: StoredTry) => (stored.date === date ? undefined : stored));
  write(formatLines([...others, ...(latest ? [latest] : [])].slice(-MOST_KEPT)));
}

/** Throws if it is damaged. */
function readTry({ date, begunOn, moves: letters }: StoredTry): Try {
  const moves = letters.map(parseMove);
  return { date, begunOn, moves, position: positionAfter(puzzleOn(date), moves) };
}

function positionAfter(puzzle: Puzzle, moves: readonly Move[]): Position {
  return moves.reduce((position, move) => {
    requireLegal(puzzle, position, move);
    return afterMove(position, move);
  }, puzzle.start);
}
