import { TowerOfHanoi } from '../../../shared/courses/poles/index.ts';
import { towerPar } from '../../../shared/solver/par.ts';
import { print } from '../output.ts';
import type { Ask } from './dialogue.ts';

const MENU = 'Welcome to Tower of Hanoi Puzzle\nTake a pick:\n  1) Play a Tower of Hanoi Puzzle\n  2) Exit\n';

export async function playPoles(ask: Ask): Promise<void> {
  for (;;) {
    const pick = (await ask(MENU)).trim();
    if (pick === '2') return;
    if (pick === '1') await playPuzzle(ask);
  }
}

async function playPuzzle(ask: Ask): Promise<void> {
  const disks = await askUntil(ask, 'How many disks would you like to play (between 1 and 64): ', readDisks);
  const tower = new TowerOfHanoi(disks);
  const least = `The least number of moves for ${disks} disks is ${towerPar({ rods: 3, disks, rule: 'classic' })}.\n`;
  await print(`${tower}\n\nThe goal is to move all ${disks} disks from pole 1 to pole 3\n${least}`);
  const ready = await askUntil(ask, 'Are you ready to play? (y/n): ', (line) => /^[yn]$/.exec(line.toLowerCase())?.[0]);
  if (ready === 'n') return;

  let moves = 0;
  for (; tower.getNumberOfDisks(3) < disks; moves++) {
    await print(`${tower}\nNumber of Moves: ${moves}\n`);
    const [from, to] = await askUntil(ask, 'Enter <from><space><to> to move a disk: ', readMove);
    if (from === 0n && to === 0n) return;
    const reason = objection(tower, Number(from), Number(to));
    if (reason) await print(`You cannot move the top disk from pole ${from} to pole ${to}.\n${reason}\n`);
    else tower.move(Number(from), Number(to));
  }
  await print(`${tower}\nCongratulation!!!\nNumber of Moves: ${moves}\n${least}`);
}

function objection(tower: TowerOfHanoi, from: number, to: number): string | undefined {
  if (tower.getNumberOfDisks(from) < 0 || tower.getNumberOfDisks(to) < 0) return 'A pole number must be 1, 2, or 3.';
  const [moved, below] = [tower.peekTopDisk(from), tower.peekTopDisk(to)];
  if (!moved) return `There is no disk on pole ${from}.`;
  if (!below || moved.getSize() <= below.getSize()) return undefined;
  return `The top disk of pole ${from} is larger than the top disk of pole ${to}.`;
}

async function askUntil<Answer>(ask: Ask, prompt: string, read: (line: string) => Answer | undefined): Promise<Answer> {
  for (;;) {
    const answer = read((await ask(prompt)).trim());
    if (answer !== undefined) return answer;
  }
}

function readDisks(line: string): number | undefined {
  const disks = /^\+?\d+$/.test(line) ? Number(line) : 0;
  return disks >= 1 && disks <= 64 ? disks : undefined;
}

/** As bigints, so that a refusal repeats a long number as it was typed. */
function readMove(line: string): readonly [from: bigint, to: bigint] | undefined {
  const [, from, to] = /^([+-]?\d+)\s+([+-]?\d+)$/.exec(line) ?? [];
  return from && to ? [BigInt(from), BigInt(to)] : undefined;
}
