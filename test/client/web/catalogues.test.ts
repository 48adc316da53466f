import lingui from '@lingui/cli/api';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { linguiConfig } from '../../../scripts/languages.ts';

/** The values and the marked-up parts that a message names. */
const namesIn = (message: string) => [...new Set(message.match(/\{\w+(?=[,}])|<\/?\d+\/?>/g))].sort();

test('every language has every message, with the same values', async () => {
  const [catalogue] = await lingui.getCatalogs(linguiConfig);
  const messages = Object.entries(await catalogue.collect());
  expect(messages.length).toBeGreaterThan(500);
  for (const [language, entries] of Object.entries(await catalogue.readAll())) {
    const missing = messages.filter(([id]) => !entries[id]?.translation).map(([, { message }]) => message);
    expect(missing, `Run npm run words, and translate these in ${language}.po`).toEqual([]);
    for (const [id, { message }] of messages) {
      const { translation } = entries[id];
      compileMessageOrThrow(translation);
      const valuesOf = (text: string) =>
        namesIn(text.replace(/([,}] (=\d+|one|two|few|many|other)) \{(?=\p{L})/gu, ' '));
      expect.soft(valuesOf(translation), translation).toEqual(valuesOf(message));
    }
  }
});

test('the Spanish keeps to its glossary', async () => {
  const [catalogue] = await lingui.getCatalogs(linguiConfig);
  const strays = [
    [/./, /\b(usted|vosotros|alumn[oa]s?|profesor|puzzles?|ordenador|computadora)\b(?![,}])/i],
    [/\bseats?\b/, /\b(sitio|plaza)s?\b/],
    [/\brods?\b(?![,}])/, /\b(palo|clavija|barra)s?\b/],
  ];
  const faults = Object.values((await catalogue.readAll()).es).filter(({ message, translation }) =>
    strays.some(([english, spanish]) => english.test(message) && spanish.test(translation)),
  );
  expect(faults.map(({ translation }) => translation)).toEqual([]);
});
