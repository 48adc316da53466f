// The game that every contender plays: our own rules, so that judging a move costs each of them the same.
import { makePuzzle, solverFor, TowerOfHanoi } from '../../../dist/shared/index.js';

export const puzzle = makePuzzle({ disks: 8 });
export const solution = [...(await solverFor(puzzle)).moves()];
export const newTower = () => new TowerOfHanoi(puzzle);

/** In the words of our own server, which the benchmark waits for. */
export const announce = (server) => console.log(`On this computer:  http://127.0.0.1:${server.address().port}`);
