import { withMargins } from '../../../shared/courses/drawing.ts';
import { MAX_DISK_SIZE } from '../../../shared/courses/rods/disk.ts';
import { TowerOfHanoi } from '../../../shared/courses/rods/index.ts';
import { wholeNumber } from '../input.ts';
import { print } from '../output.ts';
import type { Ask, CourseConsole } from './dialogue.ts';

export interface RodsFlags {
  readonly rods?: string;
  readonly disks?: string;
}

const LETTERS = 'QWERTYUIOP';
const MOVE_PROMPT = '\nEnter a two letter move (source rod then destination rod), or zz to quit: ';

export function rodsConsole({ rods = '3', disks = '5' }: RodsFlags): CourseConsole {
  const width = Number(wholeNumber(rods, 'The number of rods', 3, LETTERS.length));
  const height = Number(wholeNumber(disks, 'The number of disks', 1, MAX_DISK_SIZE));
  const tower = new TowerOfHanoi(width, height);
  return async (ask) => {
    const choice = await ask('[P]lay Puzzle or [S]ee Solution: ');
    if (!/^[sS]/.test(choice)) return play(tower, LETTERS.slice(0, width), height, ask);
    await print(`${tower}\n`);
    tower.solve(height, 0, width - 1, 1);
    return print('Puzzle Solved.\n');
  };
}

async function play(tower: TowerOfHanoi, letters: string, height: number, ask: Ask): Promise<void> {
  const labels = Array.from(letters, (letter) => withMargins(`ROD ${letter}`, height - 2)).join('');
  const rodOf = (letter: string): number => letters.toLowerCase().indexOf(letter.toLowerCase());
  while (!tower.isSolved()) {
    const line = await ask(`\n${labels}\n\n${tower}${MOVE_PROMPT}`);
    const [source, destination] = [rodOf(line.charAt(0)), rodOf(line.charAt(1))];
    if (line.length !== 2) await print('WARNING: A move should consist of two letters.\n');
    else if (line.toLowerCase() === 'zz') return;
    else if (source < 0 || destination < 0) await print(`WARNING: Valid rod letters include only: ${letters}\n`);
    else tower.moveDisk(source, destination);
  }
  await print(`\nCongratulations, you solved the puzzle!\n\n${tower}`);
}
