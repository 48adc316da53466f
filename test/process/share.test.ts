// No test here opens a real tunnel or browser: PATH holds only a stand-in.
import { describe, expect, test } from 'vitest';
import { createRoom, joinRoom } from '../../client/sdk/index.ts';
import { secureRandom } from '../../server/secrets.ts';
import { LIMITS } from '../../shared/limits.ts';
import { generateCode } from '../../shared/links/code.ts';
import { runNode, runServer, SERVER, scratchFolder } from '../support/command.ts';
import { eventually, listening } from '../support/processes.ts';
import { kept } from '../support/rooms.ts';
import { standIn } from '../support/stand-ins.ts';

const LINK = 'https://tall-red-fox.trycloudflare.com';
const GREETING = `2027-01-15T10:00:00Z INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)
2027-01-15T10:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...`;
const ADDRESS = `2027-01-15T10:00:01Z INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
2027-01-15T10:00:01Z INF |  ${LINK}                                                    |`;
const CONNECTED = '2027-01-15T10:00:02Z INF Registered tunnel connection connIndex=0 location=ams01 protocol=quic';

const says = (...lines: string[]) => `console.error(${JSON.stringify(lines.join('\n'))});`;
const STAYS = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 60_000);";
const cloudflared = (script = says(GREETING, ADDRESS, CONNECTED) + STAYS) => standIn(['cloudflared'], script);

const serve = (env: Record<string, string>, ...flags: string[]) =>
  runNode([SERVER, '--host', '127.0.0.1', '--port', '0', '--data', scratchFolder(), ...flags], env);

function isGone(pid: number) {
  try {
    return !process.kill(pid, 0);
  } catch {
    return true;
  }
}

describe.skipIf(process.platform === 'win32')('--share', () => {
  test('prints the link, trusts only the tunnel, hides the metrics from it, and outlives it', async () => {
    const program = cloudflared();
    const { url, output } = await listening(serve(program.env, '--share'));
    const { pid, args } = await program.started();
    const tunnel = args[args.indexOf('--url') + 1];
    await eventually(() => output.stdout.includes('Scan it'));
    expect(output.stdout).toMatch(new RegExp(`200 requests at once.*█.*open ${LINK}/\n$`, 's'));
    const publicUrl = async () => (await (await fetch(`${url}/api/addresses`)).json()).publicUrl;
    expect(await publicUrl()).toBe(`${LINK}/`);

    const host = await kept(createRoom(url));
    await kept(joinRoom(tunnel, host.code));
    await host.until(({ players }) => players.length === 2);
    expect((await fetch(`${tunnel}/api/rooms/${host.code}`, { headers: { Origin: LINK } })).status).toBe(200);
    expect((await fetch(`${tunnel}/metrics`)).status).toBe(404);
    expect((await fetch(`${url}/metrics`)).status).toBe(200);

    const guess = async (base: string, forwarded: string) =>
      (await fetch(`${base}/api/rooms/${generateCode(secureRandom)}`, { headers: { 'X-Forwarded-For': forwarded } }))
        .status;
    for (let tries = 0; tries < LIMITS.unfamiliarCodes.burst + 5; tries++) {
      await Promise.all([guess(url, `198.51.100.${tries}`), guess(tunnel, `198.51.100.${tries}, 192.0.2.1`)]);
    }
    expect(await guess(url, '203.0.113.1')).toBe(429);
    expect(await guess(tunnel, '203.0.113.1, 192.0.2.1')).toBe(429);
    expect(await guess(tunnel, '192.0.2.2')).toBe(404);

    process.kill(pid, 'SIGKILL');
    await eventually(() => output.stdout.includes('The tunnel has ended'));
    expect(await publicUrl()).toBe(null);
    await host.rename('Still Here');
  });

  test.each(['SIGINT', 'SIGKILL'] as const)('the tunnel ends with a server that gets %s', async (signal) => {
    const program = cloudflared();
    const server = await listening(serve(program.env, '--share'));
    const { pid } = await program.started();
    await server.stop(signal);
    await eventually(() => isGone(pid), 10_000);
  });

  test('the tunnel ends with a server that cannot start', async () => {
    const { port } = await runServer(scratchFolder());
    const program = cloudflared();
    const { code, stderr } = await serve(program.env, '--share', '--port', port).ended;
    expect([code, stderr]).toEqual([1, expect.stringContaining('already in use')]);
    const { pid } = await program.started();
    await eventually(() => isGone(pid), 10_000);
  });

  const OFFLINE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host';
  test.each([
    ['is missing', () => standIn([]), [], /needs the free program cloudflared.*https:/],
    ['is offline', () => cloudflared(says(GREETING, OFFLINE)), [], /could not open a tunnel.*no such host/],
    ['never connects', () => cloudflared(says(ADDRESS, 'ERR Failed to dial')), [], /could not open.*Failed to dial/],
    ['is not wanted', cloudflared, ['--public-url', 'https://hanoi.example'], /Leave out --public-url/],
  ])('if cloudflared %s, one line says so', async (_, program, flags, words) => {
    const { code, stdout, stderr } = await serve(program().env, '--share', ...flags).ended;
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(words)]]);
    expect(stdout).not.toContain(LINK);
  });
});

test.skipIf(process.platform === 'win32')('--open opens the browser, and serves without one', async () => {
  const opener = standIn(['xdg-open', 'open']);
  const [opened, bare] = await Promise.all([opener, standIn([])].map(({ env }) => listening(serve(env, '--open'))));
  expect((await opener.started()).args).toEqual([opened.url]);
  await eventually(() => bare.output.stdout.includes(`Open ${bare.url} yourself`));
  expect((await fetch(`${bare.url}/healthz`)).status).toBe(200);
});
