import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { play, setUp } from '../support/rooms.ts';

test('the metrics count connections, rooms, moves, refusals and commits, and name no one', async () => {
  const { url, create, join, watch, begin } = await setUp();
  const host = await create({ name: 'Findable' });
  const guest = await join(host.code);
  await begin(host, makePuzzle({ disks: 3 }));
  await play(host);
  await Promise.allSettled([guest.end(), watch('AAAAAA'), fetch(`${url}/api/rooms/AAAAAA`)]);
  await expect.poll(async () => (await fetch(`${url}/metrics`)).text()).toContain('\nhanoi_connections 2\n');

  const response = await fetch(`${url}/metrics`);
  const text = await response.text();
  expect(response.headers.get('Content-Type')).toMatch(/^text\/plain.*version=0.0.4/);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'hanoi_rooms 1',
      'hanoi_moves_total 7',
      'hanoi_refusals_total{code="not-host"} 1',
      'hanoi_refusals_total{code="no-such-room"} 2',
      expect.stringMatching(/^hanoi_commit_seconds_count [1-9]/),
      expect.stringMatching(/^hanoi_event_loop_delay_seconds \d/),
    ]),
  );
  expect(text).not.toMatch(new RegExp(`Findable|${host.code}|AAAAAA`));
});
