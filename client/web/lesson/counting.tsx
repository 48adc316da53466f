// The iterative method's panels, in the places of the tree and the stack.
import './counting.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Arguments } from '../../../shared/solver/calls.ts';
import { countedMove } from '../../../shared/solver/counting.ts';
import { formatNumber } from '../language/format.ts';
import { measured } from '../ui/measured.ts';
import { type Row, Rows } from './rows.tsx';

const RECENT_MOVES = 16;
/** The move numbers in the table show only so many of their last digits. */
const DIGITS = 7;
const COLUMNS = [
  t({ message: 'count', context: 'pseudocode' }),
  t`binary`,
  t({ message: 'disk', context: 'pseudocode' }),
  t({ message: 'move', context: 'column' }),
];

interface CountingProps {
  readonly given: Arguments;
  readonly moves: bigint;
}

/** One bit for each disk. The lowest 1 stands over the disk that has just moved. */
export function BinaryCounter({ given, moves }: CountingProps): VNode {
  const bits = moves.toString(2).padStart(given.number, '0');
  const lowest = bits.lastIndexOf('1');
  const across = Math.min(given.number, 16);
  return (
    <div
      ref={measured}
      class="binary-counter"
      role="img"
      aria-label={t`${{ number: formatNumber(moves) }} in binary is ${bits}`}
    >
      <ol style={{ '--across': across, '--down': Math.ceil(given.number / across) }}>
        {Array.from(bits, (bit, index) => (
          <li key={index} class={index === lowest ? 'lowest' : bit === '1' ? 'one' : undefined}>
            <b>{bit}</b>
            {given.number <= 6 ? t`disk ${{ disk: given.number - index }}` : given.number - index}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function RecentMoves({ given, moves }: CountingProps): VNode {
  const rows = Array.from({ length: Math.min(RECENT_MOVES, Number(moves)) }, (_, back): Row => {
    const move = moves - BigInt(back);
    const { disk, source, destination } = countedMove(given, move);
    const bits = move.toString(2).padStart(given.number, '0');
    return {
      cells: [ending(String(move)), ending(bits), String(disk), `${formatRod(source)} → ${formatRod(destination)}`],
      state: back === 0 ? 'current' : 'past',
    };
  });
  return <Rows columns={COLUMNS} rows={rows} empty={t`No disk has moved yet.`} />;
}

function ending(digits: string): string {
  return digits.length > DIGITS + 1 ? `…${digits.slice(-DIGITS)}` : digits;
}
