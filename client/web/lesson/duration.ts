import { count } from '../../../shared/format.ts';

const UNITS = [
  ['year', 365.25 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const IN_WORDS = new Intl.NumberFormat('en', {
  notation: 'compact',
  compactDisplay: 'long',
  maximumSignificantDigits: 3,
});

/** `31 seconds`, `12 days`, `585 billion years`. */
export function roughDuration(seconds: number): string {
  const [unit, length] = UNITS.find(([, span]) => seconds >= 2 * span) ?? ['second', 1];
  const amount = Math.max(1, Math.round(seconds / length));
  return amount < 1_000_000 ? count(amount, unit) : `${IN_WORDS.format(amount)} ${unit}s`;
}
