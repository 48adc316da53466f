// This edition never throws, so what Java's types would have kept out is made to fit them.

export function atLeastOne(value: number): number {
  return Number.isFinite(value) ? Math.max(1, Math.trunc(value)) : 1;
}

export function oneCharacter(text: string, otherwise: string): string {
  return /^./u.exec(text ?? '')?.[0] ?? otherwise;
}
