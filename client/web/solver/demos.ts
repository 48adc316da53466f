import { t } from '@lingui/core/macro';
import { makePuzzle, type Puzzle } from '../../../shared/puzzle/puzzle.ts';
import type { PresentOptions, Room } from '../../sdk/index.ts';

/** A run worth seeing, at a speed that suits it. */
export interface Demo {
  readonly name: string;
  readonly puzzle: Puzzle;
  readonly options?: PresentOptions;
  readonly speed: number;
}

export const SOLVER_RACE: Demo = {
  name: t`3, 4 and 5 rods race`,
  puzzle: makePuzzle({ disks: 20 }),
  options: { against: [4, 5] },
  speed: 5,
};

export const DEMOS: readonly Demo[] = [
  SOLVER_RACE,
  { name: t`The ruler`, puzzle: makePuzzle({ disks: 7 }), speed: 2 },
  {
    name: t`A parked tower`,
    puzzle: makePuzzle({ disks: 10, rods: 4 }),
    options: { method: 'frame-stewart' },
    speed: 1,
  },
  { name: t`A million moves`, puzzle: makePuzzle({ disks: 20 }), speed: 10_000 },
];

/** A class's race waits for the teacher, so that pupils have time to guess. */
export async function showDemo(room: Room, { puzzle, options, speed }: Demo): Promise<void> {
  const waits = room.state.kind === 'class' && options?.against !== undefined;
  await room.present(puzzle, options);
  await room.playback({ playing: !waits, speed });
}
