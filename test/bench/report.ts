import { cpus } from 'node:os';

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

function isMet({ value, atMost, atLeast }: Figure) {
  if (atMost === undefined && atLeast === undefined) return undefined;
  return value <= (atMost ?? Number.POSITIVE_INFINITY) && value >= (atLeast ?? Number.NEGATIVE_INFINITY);
}

function formatFigure(figure: Figure) {
  const { name, value, unit, atMost, atLeast } = figure;
  const shown = Math.abs(value) >= 100 ? value.toFixed(0) : value.toFixed(Math.abs(value) >= 1 ? 2 : 3);
  const target = atMost === undefined ? `≥ ${atLeast}` : `≤ ${Number(atMost.toPrecision(4))}`;
  const verdict = isMet(figure) === undefined ? '' : `${target.padEnd(8)}${isMet(figure) ? 'met' : 'MISSED'}`;
  return `${name.padEnd(66)}${shown.padStart(9)} ${unit.padEnd(11)}${verdict}`.trimEnd();
}

/** Prints the figures, as JSON with `--json`, and sets the exit code to 1 if any misses its target. */
export function report(figures: readonly Figure[]) {
  const machine = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`;
  const json = { machine, figures: figures.map((figure) => ({ ...figure, met: isMet(figure) })) };
  console.log(
    process.argv.includes('--json')
      ? JSON.stringify(json, null, 2)
      : [machine, ...figures.map(formatFigure)].join('\n'),
  );
  process.exitCode = figures.some((figure) => isMet(figure) === false) ? 1 : 0;
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

/** Measures the parts that the command line names, or all of them, one at a time. */
export async function reportParts(parts: Record<string, () => Promise<Figure[]>>) {
  const named = Object.keys(parts).filter((name) => process.argv.includes(name));
  const figures: Figure[] = [];
  for (const name of named.length > 0 ? named : Object.keys(parts)) figures.push(...(await parts[name]()));
  report(figures);
}

export async function repeated<Value>(run: () => Promise<Value>) {
  return [await run(), await run(), await run()];
}
