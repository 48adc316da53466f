import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CSV_OPTIONS } from '../../shared/csv.ts';

const csvOf = (...rows: unknown[][]) => stringify(rows, { ...CSV_OPTIONS, bom: false });

/** As a spreadsheet reads them: a quote means something only at the start of a cell. */
function cellsOf(csv: string, separators: string) {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"?)?([^${separators}\\r\\n]*)`, 'g');
  return [...csv.matchAll(cell)].map(([, quoted = '', rest]) => quoted.replaceAll('""', '"') + rest);
}

test('no text becomes a formula, whichever separators the reader splits at', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a ,;\t\r\n"=+-@＝＋－＠﹦'), maxLength: 8 });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text, text), { maxLength: 3 }), (rows) => {
      for (const separators of [',', ';', '\t', ',;\t']) {
        expect(cellsOf(csvOf(...rows), separators).filter((cell) => /^ *[=+\-@＝＋－＠﹦]/.test(cell))).toEqual([]);
      }
    }),
    { numRuns: 2000, examples: [[[['Al', 'Al;=6*7;', '\r+']]]] },
  );
});

test('ordinary names and numbers are written as they are', () => {
  expect(csvOf(['Anne-Marie', "O'Neil", 'Doe, J.', '"Bo"', 'a@b', '李', '', undefined, -1, 1.827])).toBe(
    `Anne-Marie,O'Neil,"Doe, J.","""Bo""",a@b,李,,,-1,1.827\r\n`,
  );
});
