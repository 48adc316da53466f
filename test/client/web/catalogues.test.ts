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
