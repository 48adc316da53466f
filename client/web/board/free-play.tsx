import { type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { count } from '../../../shared/format.ts';
import { isTowerOn, type Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { afterMove } from '../../../shared/puzzle/rules.ts';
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
  const solved = isTowerOn(puzzle.goal, tower.position.value);
  const made = count(moves.value, 'move');
  const best = par === undefined ? '' : BigInt(moves.value) === par ? ' Perfect!' : ` Best possible: ${par}.`;
  const verdict = solved ? `Solved in ${made}.${best}` : undefined;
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
          <p class="figures">{verdict ? <strong>{verdict}</strong> : made}</p>
          <button type="button" class="button quiet" onClick={() => setTries(tries + 1)}>
            <Icon name="again" />
            Start again
          </button>
        </>
      )}
    </PlayBoard>
  );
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
