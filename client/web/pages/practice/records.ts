// Personal bests and averages, and their stored form.
import { formatKind, type Kind, parseKind } from '../../share/puzzle-kind.ts';
import { formatLines, parseLines } from './lines.ts';

export const AVERAGE_OF = 5;

export type Feat = 'first' | 'time' | 'moves' | 'average';

export interface Result {
  readonly timeMs: number;
  readonly moves: number;
  readonly par: number;
}

export interface Bests extends Result {
  readonly kind: Kind;
  readonly solves: number;
  /** The latest times, oldest first. */
  readonly latest: readonly number[];
  readonly bestAverageMs?: number;
}

/** As speedcubers take it: of the last five times, the mean of the middle three. */
export function averageOfFive(latest: readonly number[]): number | undefined {
  if (latest.length < AVERAGE_OF) return undefined;
  const middle = latest.toSorted((a, b) => a - b).slice(1, -1);
  return Math.round(middle.reduce((sum, time) => sum + time) / middle.length);
}

export function bestsOf(records: readonly Bests[], kind: Kind): Bests | undefined {
  return records.find((bests) => formatKind(bests.kind) === formatKind(kind));
}

/** The kind just played comes first. Scrambles differ in length, so moves are compared by how many were wasted. */
export function withResult(records: readonly Bests[], kind: Kind, result: Result): { records: Bests[]; feats: Feat[] } {
  const old = bestsOf(records, kind);
  if (!old) return { records: [{ ...result, kind, solves: 1, latest: [result.timeMs] }, ...records], feats: ['first'] };

  const latest = [...old.latest, result.timeMs].slice(-AVERAGE_OF);
  const average = averageOfFive(latest);
  const faster = result.timeMs < old.timeMs;
  const shorter = result.moves - result.par < old.moves - old.par;
  const steadier = average !== undefined && average < (old.bestAverageMs ?? Number.POSITIVE_INFINITY);
  const { moves, par } = shorter ? result : old;
  const { timeMs } = faster ? result : old;
  const bestAverageMs = steadier ? average : old.bestAverageMs;
  const bests = { kind, timeMs, moves, par, solves: old.solves + 1, latest, bestAverageMs };
  const feats: Feat[] = [];
  if (faster) feats.push('time');
  if (shorter) feats.push('moves');
  if (steadier) feats.push('average');
  return { records: [bests, ...records.filter((other) => other !== old)], feats };
}

/** The better of each figure. Own records keep their places, and merging the same ones again changes nothing. */
export function mergeRecords(own: readonly Bests[], imported: readonly Bests[]): Bests[] {
  const byKind = new Map(own.map((bests) => [formatKind(bests.kind), bests]));
  for (const bests of imported) {
    const old = byKind.get(formatKind(bests.kind));
    byKind.set(formatKind(bests.kind), old ? mergeBests(old, bests) : bests);
  }
  return [...byKind.values()];
}

function mergeBests(own: Bests, other: Bests): Bests {
  // Times have no dates, but to the millisecond each tells its game from the rest.
  const unknown = other.latest.filter((time) => !own.latest.includes(time));
  const carriesOn = other.solves > own.solves && other.latest.some((time) => time === own.latest.at(-1));
  const times = carriesOn
    ? [...own.latest.filter((time) => !other.latest.includes(time)), ...other.latest]
    : [...unknown, ...own.latest];
  const { moves, par } = other.moves - other.par < own.moves - own.par ? other : own;
  const averages = [own, other].flatMap(({ bestAverageMs }) => bestAverageMs ?? []);
  return {
    kind: own.kind,
    timeMs: Math.min(own.timeMs, other.timeMs),
    moves,
    par,
    // The two may count the same games, so a sum would grow with every import.
    solves: Math.max(own.solves, other.solves, times.length),
    latest: times.slice(-AVERAGE_OF),
    bestAverageMs: averages.length > 0 ? Math.min(...averages) : undefined,
  };
}

type StoredBests = Omit<Bests, 'kind'> & { readonly kind: string };

export function storedForm(bests: Bests): StoredBests {
  return { ...bests, kind: formatKind(bests.kind) };
}

export function formatRecords(records: readonly Bests[]): string {
  return formatLines(records.map(storedForm));
}

export function parseRecords(text: string): Bests[] {
  return parseLines(text, readBests);
}

/** Undefined for anything that only claims to be a stored form. */
export function readBests(stored: StoredBests): Bests | undefined {
  try {
    const { timeMs, moves, par, solves, latest, bestAverageMs } = stored;
    const kind = parseKind(stored.kind);
    const numbers = [timeMs, moves, par, solves, bestAverageMs ?? 0, ...latest];
    const sound = numbers.every((value) => Number.isSafeInteger(value) && value >= 0);
    if (!kind || !sound || !Array.isArray(latest) || latest.length > AVERAGE_OF) return undefined;
    return { kind, timeMs, moves, par, solves, latest, bestAverageMs: bestAverageMs ?? undefined };
  } catch {
    return undefined;
  }
}
