// Today's build has every name, flag, route and command that a release had. It may have more.
import { describe, expect, test } from 'vitest';
import { namesIn } from '../../scripts/freeze/names.ts';
import { askRoutes } from '../../scripts/freeze/routes.ts';
import { RELEASES } from '../promises/releases.ts';
import { bareSocket } from '../support/bare-socket.ts';
import { ROOT, runServer, scratchFolder } from '../support/command.ts';
import { kept } from '../support/rooms.ts';

const flat = (names: Record<string, string[]>) =>
  Object.entries(names).flatMap(([heading, list]) => list.map((name) => `${heading}: ${name}`));
const today = new Set(flat(await namesIn(ROOT)));
const client = await import('../../dist/client/sdk/index.js');

describe.each(RELEASES)('all that $commit offered is still there', (release) => {
  const { names, routes, commands } = release.offered();

  test('exports, their members, refusal codes, subcommands, flags and environment variables', () => {
    expect(flat(names).filter((name) => !today.has(name))).toEqual([]);
  });

  test('the members of a real room', async () => {
    const room = await kept(client.createRoom((await runServer(scratchFolder())).url));
    expect(names['hanoi-live/client: type Room'].filter((name) => !(name in room))).toEqual([]);
    expect(names['hanoi-live/client: type Classroom'].filter((name) => !(name in room.class))).toEqual([]);
  });

  test('routes and pages', async () => {
    const { url } = await runServer(scratchFolder());
    const answers = await askRoutes(client, url, Object.keys(routes));
    for (const [route, answer] of Object.entries(routes))
      expect.soft(answers[route], route).toEqual({ ...answer, fields: expect.arrayContaining(answer.fields) });
  });

  test('commands, with all their fields', async () => {
    const { url } = await runServer(scratchFolder());
    const { code, token } = await kept(client.createRoom(url, { kind: 'class' }));
    const { socket, next } = bareSocket(url, { code, token });
    await next('state');
    const unknown = { type: 'no-such-command' };
    const unread = [];
    // Many are refused, as they are not a teacher's or it is not their time. But each must be understood.
    for (const command of [...commands, unknown]) {
      const { error } = await socket.timeout(10_000).emitWithAck('command', command);
      if (error?.code === 'malformed') unread.push(command);
    }
    expect(unread).toEqual([unknown]);
  });
});
