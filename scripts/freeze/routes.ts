// A server's routes and pages, known by asking for each.
import { makePuzzle } from '../../shared/index.ts';
import type { Client } from './shown.ts';

/** CODE stands for a room and ROUND for one of its rounds. The room is deleted last. */
export const ROUTES: readonly string[] = [
  ...['/', '/play', '/daily', '/learn', '/write', '/check', '/r/CODE', '/w/CODE', '/replay/ROUND', '/preview.png'].map(
    (page) => `GET ${page}`,
  ),
  'GET /healthz',
  'GET /metrics',
  'GET /socket.io/?EIO=4&transport=polling&room=CODE',
  'GET /api/addresses',
  'POST /api/check?disks=1&rods=3&rule=classic&goal=C&start=A&names=A,B,C&order=from-to&diskOne=smallest&run=1&ignore=2',
  'POST /api/rooms',
  'GET /api/rooms/CODE',
  'GET /api/rooms/CODE/results',
  'GET /api/rooms/CODE/results.csv',
  'GET /api/rounds/ROUND',
  'DELETE /api/rooms/CODE',
];

export interface Answer {
  readonly status: number;
  readonly type: string | undefined;
  /** The fields of a JSON answer, or the names of our own metrics. */
  readonly fields: readonly string[];
}

export async function askRoutes(
  client: Client,
  url: string,
  routes: readonly string[],
): Promise<Record<string, Answer>> {
  // Exploring makes a round with no countdown to wait for.
  const teacher = await client.createRoom(url, { kind: 'class' });
  await teacher.class.explore(makePuzzle({ disks: 1 }));
  const pupil = await client.joinRoom(url, teacher.code);
  const round = pupil.state.round?.id ?? '';
  await pupil.move(0, 2);
  await teacher.end();
  for (const room of [teacher, pupil]) room.close();

  const answers: Record<string, Answer> = {};
  for (const route of routes) {
    const [method, path = ''] = route.replace('ROUND', round).replace('CODE', teacher.code).split(' ');
    const body = path.startsWith('/api/check') ? 'A -> C\n' : undefined;
    const response = await fetch(url + path, { method, body, headers: { Authorization: `Bearer ${teacher.token}` } });
    const type = response.headers.get('Content-Type')?.split(';')[0];
    const text = await response.text();
    const fields = type === 'application/json' ? Object.keys(JSON.parse(text)) : text.match(/(?<=^# TYPE )hanoi_\w+/gm);
    answers[route] = { status: response.status, type, fields: fields ?? [] };
  }
  return answers;
}
