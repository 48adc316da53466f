import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { SERVER, scratchFolder } from '../support/command.ts';
import { eventually, listening, start } from '../support/processes.ts';
import { kept } from '../support/rooms.ts';

test.skipIf(process.platform !== 'linux')(
  'with the log on the disk that fills, the server says that it cannot save, and both recover',
  async () => {
    const folder = scratchFolder();
    const log = join(folder, 'log');
    const command = [process.execPath, SERVER, '--host', '127.0.0.1', '--port', '0', '--data', folder];
    const running = start('sh', ['-c', 'exec "$@" 2>>"$0"', log, ...command]);
    onTestFinished(async () => void (await running.stop()));
    const { url } = await listening(running);
    const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${running.child.pid}`, `--fsize=${bytes}:`]);
    const health = async () => (await fetch(`${url}/healthz`)).status;

    limitFiles('0');
    const refused = await fetch(`${url}/api/rooms`, { method: 'POST' });
    expect(await refused.text()).toMatch(/^{"error":{"code":"storage-unavailable"/);
    expect(await health()).toBe(503);

    limitFiles('unlimited');
    await eventually(async () => (await health()) === 200);
    await kept(createRoom(url));
    const lines = readFileSync(log, 'utf8').trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['listening', 'the database works again']);
  },
);
