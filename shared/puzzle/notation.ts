import type { Move, Position } from './puzzle.ts';

const LETTER_A = 65;

/** People read rods as A, B, C… */
export function formatRod(rod: number): string {
  return String.fromCharCode(LETTER_A + rod);
}

/** The rod of a capital letter. */
export function parseRod(letter: string): number {
  return letter.charCodeAt(0) - LETTER_A;
}

/** `AABC`: the rod of each disk, smallest first. */
export function formatPosition(position: Position): string {
  return position.map(formatRod).join('');
}

export function parsePosition(letters: string): Position {
  return Array.from(letters, parseRod);
}

/** `AC`: from the first rod to the third. */
export function formatMove([from, to]: Move): string {
  return formatRod(from) + formatRod(to);
}

export function parseMove(letters: string): Move {
  return [parseRod(letters), parseRod(letters.slice(1))];
}
