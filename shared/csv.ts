/** For csv-stringify. Excel needs the byte-order mark to read accents, and would run a name that starts with `=`. */
export const CSV_OPTIONS = { bom: true, escape_formulas: true, record_delimiter: 'windows' } as const;
