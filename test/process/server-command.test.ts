import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oneLine, runServer, scratchFolder, tryToServe } from '../support/command.ts';
import { eventually } from '../support/rooms.ts';

test('it serves the app, and prints a QR code of the public address', async () => {
  const { url, output } = await runServer(scratchFolder(), [
    '--port',
    '0',
    '--public-url',
    'https://school.example/hanoi',
  ]);
  await eventually(() => output.stdout.includes('Scan it'));
  expect(output.stdout).toMatch(/█.*\n\nScan it with a phone to open https:\/\/school.example\/hanoi\/\n$/s);
  expect(await (await fetch(`${url}/hanoi/r/AAAAAA`)).text()).toContain('<base href="../" />');
  expect(await (await fetch(`${url}/api/addresses`)).json()).toEqual({
    publicUrl: 'https://school.example/hanoi/',
    networkUrl: null,
    otherUrls: [],
  });
});

test('a busy port gets one line', async () => {
  const { port } = await runServer(scratchFolder());
  expect(await tryToServe(scratchFolder(), [], { PORT: port })).toEqual(oneLine(`Port ${port} is already in use`));
});

test('a data folder that cannot be written gets one line', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(await tryToServe(join(file, 'data'), ['--port', '0'])).toEqual(oneLine('Cannot use the data folder'));
});

test.each([
  ['--port', 'eighty'],
  ['--port', '70000'],
  ['--public-url', 'school.example'],
  ['--trust-proxy', 'maybe'],
  ['--keep-days', '0'],
])('%s %s gets one line', async (flag, value) => {
  expect(await tryToServe(scratchFolder(), [flag, value])).toEqual(oneLine(`${flag} must be`));
});
