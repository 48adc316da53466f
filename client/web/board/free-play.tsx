import { plural, t } from '@lingui/core/macro';
import { type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isSolved, type Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { afterMove } from '../../../shared/puzzle/rules.ts';
import { formatNumber } from '../language/format.ts';
import { Icon } from '../ui/icon.tsx';
import { useAnnouncement } from '../ui/use-announcement.ts';
import { HowToMove, PlayBoard } from './play-board.tsx';
import { type Playable, playable } from './playable.ts';

interface FreePlayProps {
  /** A new object starts the board again. */
  readonly puzzle: Puzzle;
  readonly par?: bigint;
  /** Goes before the instructions, until the first move. */
  readonly lead?: string;
}

/** A board to fiddle with, which lives in this page and counts for nothing. */
export function FreePlay({ puzzle, par, lead }: FreePlayProps): VNode {
  const [tries, setTries] = useState(0);
  const { tower, moves } = useMemo(() => localTower(puzzle), [puzzle, tries]);
  const solved = isSolved(puzzle, tower.position.value);
  const made = moves.value;
  const verdict = solved ? describeSolved(made, par) : undefined;
  useAnnouncement(verdict);

  return (
    <PlayBoard tower={tower} locked={solved}>
      {moves.value === 0 ? (
        <>
          {lead && <b>{lead}</b>}
          <HowToMove rods={puzzle.rods} />
        </>
      ) : (
        <>
          <p class="figures">
            {verdict ? <strong>{verdict}</strong> : plural(made, { one: '# move', other: '# moves' })}
          </p>
          <button type="button" class="button quiet" onClick={() => setTries(tries + 1)}>
            <Icon name="again" />
            {t`Start again`}
          </button>
        </>
      )}
    </PlayBoard>
  );
}

function describeSolved(moves: number, par: bigint | undefined): string {
  const solved = t`Solved in ${plural(moves, { one: '# move', other: '# moves' })}.`;
  if (par === undefined) return solved;
  return `${solved} ${BigInt(moves) === par ? t`Perfect!` : t`Best possible: ${{ par: formatNumber(par) }}.`}`;
}

function localTower(puzzle: Puzzle): { tower: Playable; moves: ReadonlySignal<number> } {
  const position = signal(puzzle.start);
  const moves = signal(0);
  const tower = playable(puzzle, position, (move) => {
    position.value = afterMove(position.value, move);
    moves.value++;
  });
  return { tower, moves };
}
