import { afterAll, beforeAll, expect, test } from 'vitest';
import { CheckQueue } from '../../server/access/check-queue.ts';
import { checkSolution } from '../../shared/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { asUtf16, sample } from '../shared/solutions/samples.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ trustProxy: true });
});
afterAll(() => server.close());

async function post(body: unknown, query = '', headers = {}) {
  const response = await fetch(`${server.url}/api/check${query}`, { method: 'POST', body, headers, duplex: 'half' });
  return { status: response.status, ...(await response.json()) };
}
const refusal = (status: number, code: string, words = '') => ({
  status,
  error: { code, message: expect.stringContaining(words) },
});
const still = { now: () => 0, after: () => () => {} };

test('answers as the library does, for any encoding with a mark', async () => {
  const text = sample('russian-long.txt');
  const expected = { status: 200, ...(await checkSolution(text)) };
  expect(await post(text)).toEqual(expected);
  expect(await post(asUtf16(text), '', { 'Content-Type': 'application/x-www-form-urlencoded' })).toEqual(expected);
  expect(await post(undefined)).toMatchObject({ status: 200, verdict: 'unreadable' });
});

test('takes options from the query, with rods as letters or counted from 0', async () => {
  const text = sample('haskell-tuples.txt');
  expect((await post(text, '?goal=1')).verdict).toBe('solved');
  expect((await post(text, '?goal=C')).verdict).toBe('incomplete');
  expect(await post(text, '?disks=5&rule=classic')).toMatchObject({ verdict: 'incomplete', disks: 5 });
  expect(await post(text, '?disks=65')).toEqual(refusal(400, 'invalid-puzzle', '1 to 64'));
  for (const query of ['?discs=3', '?disks=3&disks=4'])
    expect(await post(text, query)).toEqual(refusal(400, 'malformed', 'disks, rods'));
});

test('refuses JSON, other sites and too much, whether or not its length is declared', async () => {
  expect(await post('{}', '', { 'Content-Type': 'application/json' })).toEqual(refusal(400, 'malformed', 'text/plain'));
  expect(await post('A C', '', { Origin: 'http://other.example' })).toEqual(refusal(403, 'foreign-origin'));
  const most = 'A -> C'.padEnd(LIMITS.postedCheckBytes);
  expect((await post(most)).verdict).toBe('solved');
  for (const body of [`${most} `, new Blob([most, ' ']).stream()]) {
    expect(await post(body)).toEqual(refusal(413, 'too-large', '1,048,576'));
  }
});

test('limits each address by itself', async () => {
  const from = (address: string) => post(new Blob(['A C']).stream(), '', { 'X-Forwarded-For': address });
  let answer = await from('192.0.2.1');
  for (let tries = 0; answer.status === 200 && tries < 500; tries++) answer = await from('192.0.2.1');
  expect(answer).toEqual(refusal(429, 'too-many-checks'));
  expect((await from('192.0.2.2')).status).toBe(200);
});

test.each([
  ['checks', 0, LIMITS.waitingChecks.count],
  ['bytes', LIMITS.waitingChecks.bytes / 4, 4],
])('runs one check at a time, and lets only so many %s wait', async (_, bytes, most) => {
  const queue = new CheckQueue(still);
  let [begun, release] = [0, () => {}];
  const gate = new Promise<void>((resolve) => {
    release = resolve;
  });
  const job = async () => {
    if (++begun === 2) throw new Error('A failure holds up no other.');
    await gate;
  };
  const waiting = Promise.allSettled(Array.from({ length: most }, () => queue.run(bytes, job)));
  await expect(queue.run(bytes, job)).rejects.toMatchObject({ code: 'checker-busy' });
  expect(() => queue.admit('anyone', bytes)).toThrow('waiting');
  expect(begun).toBe(1);
  release();
  await waiting;
  await queue.run(bytes, job);
  expect(begun).toBe(most + 1);
});
