/** JSON escapes only the first 32 controls, and a terminal obeys some of the others. */
export function jsonLine(value: object): string {
  const json = JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${json}\n`;
}
