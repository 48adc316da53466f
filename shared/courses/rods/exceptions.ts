export class IllegalArgumentException extends Error {
  override readonly name = 'IllegalArgumentException';
}

export class IllegalStateException extends Error {
  override readonly name = 'IllegalStateException';
}

export class NoSuchElementException extends Error {
  override readonly name = 'NoSuchElementException';
}

export function requireWhole(subject: string, value: number, least: number, most?: number): void {
  if (Number.isInteger(value) && value >= least && value <= (most ?? value)) return;
  const range = most === undefined ? `from ${least} up` : `from ${least} to ${most}`;
  throw new IllegalArgumentException(`${subject} must be a whole number ${range}.`);
}
