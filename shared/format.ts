// Numbers and times as people read and write them.
// Made on first use, since loading the locale's data is slow.
let numbers: Intl.NumberFormat | undefined;
let ordinals: Intl.PluralRules | undefined;

export function formatNumber(value: number | bigint): string {
  numbers ??= new Intl.NumberFormat('en');
  return numbers.format(value);
}

/** `1 move`, `4,095 moves`. */
export function count(value: number | bigint, noun: string): string {
  return `${formatNumber(value)} ${noun}${Number(value) === 1 ? '' : 's'}`;
}

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(value: number): string {
  ordinals ??= new Intl.PluralRules('en', { type: 'ordinal' });
  return `${value}${ENDINGS[ordinals.select(value)] ?? 'th'}`;
}

/** `0:07.3` or `1:02:03.4`. Like a stopwatch, it never rounds up. */
export function formatClock(ms: number, decimals: 0 | 1 | 2 = 1): string {
  const whole = Math.floor(Math.max(0, ms));
  const [hours, minutes, seconds] = [whole / 3_600_000, (whole / 60_000) % 60, (whole / 1000) % 60];
  const lead = hours >= 1 ? `${pad(hours, 1)}:${pad(minutes, 2)}` : pad(minutes, 1);
  const fraction = decimals === 0 ? '' : `.${pad(whole % 1000, 3).slice(0, decimals)}`;
  return `${lead}:${pad(seconds, 2)}${fraction}`;
}

/** A result: `7.35 s`, and from a minute up `1:07.35`. */
export function formatTime(ms: number): string {
  const clock = formatClock(ms, 2);
  return ms < 60_000 ? `${clock.replace(/^0:0?/, '')} s` : clock;
}

/** A whole number as people write it, with or without separators between the thousands. */
export function parseWhole(typed: string): bigint | undefined {
  const plain = typed.normalize('NFKC').trim();
  return /^(\d+|[1-9]\d{0,2}([\s,.'’_]\d{3})+)$/.test(plain) ? BigInt(plain.replace(/\D/g, '')) : undefined;
}

function pad(value: number, digits: number): string {
  return String(Math.floor(value)).padStart(digits, '0');
}
