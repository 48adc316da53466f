import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, runNode } from '../support/command.ts';
import { results, setUp } from '../support/rooms.ts';

function exampleUnder(page: string, heading: string) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  const example = /```js\n(.*?)```/s.exec(text.slice(text.indexOf(`## ${heading}`)))?.[1];
  if (!example) throw new Error(`${page} has no example under ${heading}.`);
  return example;
}

test("the manual's bot wins a race", async () => {
  const { url, create, begin } = await setUp();
  const host = await create();
  // With --eval there is no script among the arguments, so a word stands in for it.
  const bot = runNode([
    '--input-type=module',
    '--eval',
    exampleUnder('library.md', 'A racing bot'),
    'bot.mjs',
    `${url}/r/${host.code}`,
  ]);
  await host.until(({ players }) => players[1]?.ready);
  await host.configure({ scramble: true, rods: 4, disks: 6 });
  await begin(host);
  await host.giveUp();
  const { round } = await results(host);
  expect(await bot.ended).toEqual({ code: 0, stdout: `Rank 1, in ${round?.par} moves\n`, stderr: '' });
});
