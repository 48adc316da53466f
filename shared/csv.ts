// A spreadsheet that expects semicolons or tabs ignores our commas, and with them our quotes. To it, a cell also begins
// after each such separator or line break within a text, so quoting alone cannot keep a formula from running.

/** With their small and full-width forms, which some spreadsheets read alike. */
const FORMULA_SIGN = /[=+\-@\t\r\ufe62\ufe63\ufe66\ufe6b\uff0b\uff0d\uff1d\uff20]/.source;
const SPACES = /[^\S\t\r\n]*/.source;
const RISKY_START = new RegExp(`^(?=${SPACES}${FORMULA_SIGN})`);
/** A quote there would be dropped and bare what follows, and our own closing quote would swallow the next rows. */
const RISKY_SPLIT = new RegExp(`[;\\t\\r\\n](?=${SPACES}(?:${FORMULA_SIGN}|"|$))`, 'g');

/** For csv-stringify. Excel needs the byte-order mark to read accents. A `'` makes a cell plain text. */
export const CSV_OPTIONS = {
  bom: true,
  record_delimiter: 'windows',
  // For those that split at commas and at these too.
  quoted_match: /[;\t]/,
  cast: { string: (text: string): string => text.replace(RISKY_START, "'").replace(RISKY_SPLIT, "$&'") },
} as const;
