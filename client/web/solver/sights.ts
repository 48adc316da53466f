import { t } from '@lingui/core/macro';
import { makePuzzle, type Puzzle } from '../../../shared/puzzle/puzzle.ts';
import type { PresentOptions, Room } from '../../sdk/index.ts';

/** A run worth seeing, at a speed that suits it. */
export interface Sight {
  readonly name: string;
  readonly puzzle: Puzzle;
  readonly options?: PresentOptions;
  readonly speed: number;
}

export const FIRST_SIGHT: Sight = { name: t`The ruler`, puzzle: makePuzzle({ disks: 7 }), speed: 2 };

export async function showSight(room: Room, { puzzle, options, speed }: Sight, playing = true): Promise<void> {
  await Promise.all([room.present(puzzle, options), room.playback({ playing, speed })]);
}
