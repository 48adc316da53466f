/** `1 move`, `4,095 moves`. */
export function counted(amount: number | bigint, noun: string): string {
  return `${grouped(amount)} ${Number(amount) === 1 ? noun : `${noun}s`}`;
}

export function grouped(amount: number | bigint): string {
  return amount.toLocaleString('en');
}

/** `0:07.3`, in minutes however many, and never rounded up. */
export function stopwatch(ms: number, decimals: 1 | 2): string {
  const whole = Math.max(0, Math.floor(ms));
  const digits = String(whole % 60_000).padStart(5, '0');
  return `${Math.floor(whole / 60_000)}:${digits.slice(0, 2)}.${digits.slice(2, 2 + decimals)}`;
}

export function joined(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function progressBar(share: number, columns: number): string {
  return '━'.repeat(Math.floor(Math.min(1, Math.max(0, share)) * columns)).padEnd(columns, '┄');
}
