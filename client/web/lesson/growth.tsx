import './growth.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Trans } from '#trans';
import type { Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { bestSplit } from '../../../shared/solver/frame-stewart.ts';
import { formatNumber } from '../language/format.ts';

const TABLE_DISKS = [1, 2, 3, 4, 5, 10, 20, 64];
/** The chart runs to at least so many disks. */
const CHART_DISKS = 12;
const PLOT = { left: 52, right: 325, top: 12, bottom: 228 };

/** The fewest moves known, by disks and rods, with this puzzle's marked. */
export function Growth({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const rodCounts = [3, 4, Math.max(5, puzzle.rods)];
  const diskCounts = [...new Set([...TABLE_DISKS, puzzle.disks])].sort((a, b) => a - b);
  return (
    <div class="growth">
      <Chart puzzle={puzzle} rodCounts={rodCounts} />
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{t`Disks`}</th>
            {rodCounts.map((rods) => (
              <th key={rods} scope="col">
                {countRods(rods)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {diskCounts.map((disks) => (
            <tr key={disks} aria-current={disks === puzzle.disks}>
              <th scope="row">{disks}</th>
              {rodCounts.map((rods) => (
                <td key={rods}>{formatNumber(bestSplit(disks, rods).length).replace(/\D/g, '$&\u200b')}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        <Trans>
          On three rods each extra disk doubles the moves and adds one, so n disks take 2<sup>n</sup> − 1. The figures
          for three and four rods are proven to be the fewest. For more rods they are the best known.
        </Trans>
      </p>
    </div>
  );
}

function countRods(rods: number): string {
  return plural(rods, { one: '# rod', other: '# rods' });
}

function Chart({ puzzle, rodCounts }: { readonly puzzle: Puzzle; readonly rodCounts: readonly number[] }): VNode {
  const most = Math.max(CHART_DISKS, puzzle.disks);
  const power = (disks: number, rods: number): number => Math.log10(Number(bestSplit(disks, rods).length));
  const powersPerLine = Math.ceil(power(most, 3) / 5);
  const lines = Math.ceil(power(most, 3) / powersPerLine);
  const x = (disks: number): number => PLOT.left + ((disks - 1) / (most - 1)) * (PLOT.right - PLOT.left);
  const y = (exponent: number): number => PLOT.bottom - (exponent / (lines * powersPerLine)) * (PLOT.bottom - PLOT.top);
  const factor = formatNumber(10 ** powersPerLine);

  let labelY = 0;
  return (
    <figure>
      <svg
        viewBox="0 0 420 252"
        role="img"
        aria-label={t`Moves against disks: three rods grow far faster than four or more`}
      >
        {Array.from({ length: lines + 1 }, (_, line) => line * powersPerLine).map((exponent) => (
          <g key={exponent} class="level" transform={`translate(0 ${y(exponent)})`}>
            <path d={`M${PLOT.left} 0H${PLOT.right}`} />
            <text x={PLOT.left - 6}>
              {exponent < 5 ? (
                formatNumber(10 ** exponent)
              ) : (
                <>
                  10
                  <tspan dy="-5" font-size="10">
                    {exponent}
                  </tspan>
                </>
              )}
            </text>
          </g>
        ))}
        {[1, Math.round(most / 2), most].map((disks) => (
          <text key={disks} x={x(disks)} y={PLOT.bottom + 14}>
            {disks}
          </text>
        ))}
        {rodCounts.map((rods) => {
          const points = Array.from({ length: most }, (_, index) => `${x(index + 1)},${y(power(index + 1, rods))}`);
          // Curves that end close together still get labels that can be read.
          labelY = Math.max(labelY + 15, y(power(most, rods)));
          return (
            <g key={rods} class="curve">
              <polyline points={points.join(' ')} />
              <circle cx={x(puzzle.disks)} cy={y(power(puzzle.disks, rods))} r="4" />
              <text x={PLOT.right + 9} y={labelY}>
                {countRods(rods)}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption class="note">{t`Disks across, moves up. Each line is ${factor} times the last.`}</figcaption>
    </figure>
  );
}
