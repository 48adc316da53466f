import { t } from '@lingui/core/macro';
import { LANGUAGE } from '../language/format.ts';

const UNITS = [
  ['year', 365.25 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const formats = new Map<string, Intl.NumberFormat>();

/** `31 seconds`, `12 days`, `585 billion years`. */
export function roughDuration(seconds: number): string {
  const [unit, length] = UNITS.find(([, span]) => seconds >= 2 * span) ?? ['second', 1];
  const amount = Math.max(1, Math.round(seconds / length));
  if (amount >= 1_000_000) {
    const millions = formatWith(
      'many',
      { notation: 'compact', compactDisplay: 'long', maximumSignificantDigits: 3 },
      amount,
    );
    return t({ message: `${millions} years`, comment: 'The number is in words: “1.5 million”, “585 billion”.' });
  }
  return formatWith(unit, { style: 'unit', unit, unitDisplay: 'long' }, amount);
}

/** A lesson that plays asks in every frame, and making a format is slow. */
function formatWith(name: string, options: Intl.NumberFormatOptions, amount: number): string {
  const format = formats.get(name) ?? new Intl.NumberFormat(LANGUAGE, options);
  formats.set(name, format);
  return format.format(amount);
}
