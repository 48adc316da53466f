import './guess-line.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { GuessCount } from '../../../shared/view/guesses.ts';
import { formatNumber } from '../language/format.ts';

const MOST_LABELS = 4;
const LARGEST_POWER_IN_FULL = 6;
const LEAST_IN_POWERS = 10n ** 12n;

interface GuessLineProps {
  /** In any order. */
  readonly guesses: readonly GuessCount[];
  /** Where the line ends, unless a guess or the truth is larger. It starts at 1. */
  readonly most: bigint;
  readonly truth?: bigint;
  /** The reader's own guess. */
  readonly own?: bigint;
}

/** In full while it can be taken in at a glance, and then as `1.8 × 10¹⁹`. */
export function formatGuess(value: bigint): string {
  if (value < LEAST_IN_POWERS) return formatNumber(value);
  const power = String(value).length - 1;
  const raised = String(power).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
  return `${formatNumber(Number(value) / 10 ** power, { maximumFractionDigits: 1 })}\u00a0×\u00a010${raised}`;
}

/** Guesses at a large number, on a line where each step is ten times the last. It takes its size from the font. */
export function GuessLine({ guesses, most, truth, own }: GuessLineProps): VNode {
  const sorted = guesses.toSorted((a, b) => Number(a.moves) - Number(b.moves));
  const end = Math.log10(Math.max(10, Number(most), Number(truth ?? 0), Number(sorted.at(-1)?.moves ?? 0)));
  const shareOf = (value: bigint | string): number => Math.log10(Math.max(1, Number(value))) / end;
  const tallest = Math.max(3, ...guesses.map(({ count }) => count));
  const powers = Array.from({ length: Math.floor(end) + 1 }, (_, power) => power);
  const labelEvery = Math.ceil(powers.length / MOST_LABELS);
  return (
    <figure class="guess-line">
      <div aria-hidden="true">
        {powers.map((power) => (
          <span key={power} class="power" style={{ '--at': power / end }}>
            {power % labelEvery === 0 && <Power power={power} inFull={end < LARGEST_POWER_IN_FULL + 1} />}
          </span>
        ))}
        {sorted.map(({ moves, count }) => (
          <i
            key={moves}
            class={own !== undefined && BigInt(moves) === own ? 'mine' : undefined}
            style={{ '--at': shareOf(moves), '--share': count / tallest }}
          />
        ))}
        {truth !== undefined && (
          <span class="truth" style={{ '--at': shareOf(truth) }}>
            <b>{formatGuess(truth)}</b>
          </span>
        )}
      </div>
      <figcaption>
        {own !== undefined && <b class="mine">{t`You guessed ${{ guess: formatGuess(own) }}.`}</b>} {summarise(sorted)}
      </figcaption>
    </figure>
  );
}

function Power({ power, inFull }: { readonly power: number; readonly inFull: boolean }): VNode {
  return inFull || power === 0 ? (
    <span>{formatNumber(10 ** power)}</span>
  ) : (
    <span>
      10<sup>{power}</sup>
    </span>
  );
}

function summarise(sorted: readonly GuessCount[]): string {
  const total = sorted.reduce((sum, { count }) => sum + count, 0);
  let passed = 0;
  const middle = sorted.find(({ count }) => {
    passed += count;
    return passed * 2 >= total;
  });
  if (!middle) return t`No one has guessed.`;
  const guess = formatGuess(BigInt(middle.moves));
  return plural(total, { one: '# guess so far.', other: `# guesses, with ${guess} in the middle.` });
}
