import { expect, test } from 'vitest';
import { startServer } from '../../server/index.ts';
import { runNode, runServer, SERVER, scratchFolder } from '../support/command.ts';
import { listening } from '../support/processes.ts';

/** Who may frame the page, by today's header and by the older one. */
async function framers(url: string) {
  const { headers } = await fetch(url);
  const policy = headers.get('content-security-policy');
  expect(policy).toContain("script-src 'self'");
  return [/frame-ancestors ([^;]*)/.exec(policy)?.[1], headers.get('x-frame-options')];
}

test('anyone may frame the pages that hold no seat, and no one else the rest', async () => {
  const { url } = await runServer(scratchFolder());
  for (const path of ['learn?disks=4', 'play', 'Play/', 'write', 'monks', 'replay/abc']) {
    expect(await framers(`${url}/${path}`), path).toEqual([undefined, null]);
  }
  for (const path of ['', 'r/AAAAAA', 'w/AAAAAA', 'check', 'index.html', 'learn/r/AAAAAA', 'r/AAAAAA?/learn']) {
    expect(await framers(`${url}/${path}`), path).toEqual(["'self'", 'SAMEORIGIN']);
  }

  const ask = (path: string, headers = {}) => fetch(`${url}/api/${path}`, { headers: { Origin: 'null', ...headers } });
  expect((await ask('rounds/abc')).headers.get('access-control-allow-origin')).toBe('*');
  expect((await ask('rounds/abc', { Authorization: 'Bearer abc' })).status).toBe(403);
  expect((await ask('rooms/AAAAAA')).status).toBe(403);
  expect(await (await ask('addresses')).json()).toEqual({ publicUrl: null, networkUrl: null, otherUrls: [] });
});

test('the flag and the variable each name several origins', async () => {
  const origins = ['https://Moodle.school.example/', 'http://*.school.example:8080'];
  const servers = await Promise.all([
    runServer(scratchFolder(), ['--frame-ancestors', ...origins, '--port', '0']),
    listening(
      runNode([SERVER, '--host', '127.0.0.1', '--data', scratchFolder(), '--port', '0'], {
        HANOI_FRAME_ANCESTORS: origins.join(', '),
      }),
    ),
  ]);
  for (const { url } of servers) {
    expect(await framers(`${url}/r/AAAAAA`)).toEqual([
      "'self' https://moodle.school.example http://*.school.example:8080",
      null,
    ]);
  }
});

test.each([
  'school.example',
  'https://school.example/moodle',
  'https://a.example;script-src',
  '*',
  ['https://a.example'],
])('%j is refused as an origin', async (origin) => {
  await expect(
    startServer({ host: '127.0.0.1', port: 0, data: scratchFolder(), frameAncestors: [origin] }),
  ).rejects.toThrow('--frame-ancestors must be origins');
});
