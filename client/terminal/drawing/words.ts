export function joined(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function progressBar(share: number, columns: number): string {
  return '━'.repeat(Math.floor(Math.min(1, Math.max(0, share)) * columns)).padEnd(columns, '┄');
}
