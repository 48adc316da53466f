// Plays every scene three times, so that the database holds each in every form that a room is stored in.
import type { Room } from '../../client/sdk/index.ts';
import type { ReleasedServer } from './released-server.ts';
import type { Scenes } from './scenes.ts';
import { type Access, type Client, type Shown, shownIn, visit } from './shown.ts';
import { Stage } from './stage.ts';

/** In this order, because a server's first commit moves what is in the table `recent` to `journal`. */
const FORMS = ['snapshot', 'journal', 'recent'] as const;
/** Fewer than one connection may send at once. */
const COMMANDS_AT_ONCE = 100;

export interface RecordedRoom extends Access {
  readonly scene: string;
  readonly form: (typeof FORMS)[number];
  readonly savedAt: number;
  readonly shown: Shown;
}

export async function recordRooms(client: Client, server: ReleasedServer, scenes: Scenes): Promise<RecordedRoom[]> {
  const recorded: RecordedRoom[] = [];
  for (const form of FORMS) {
    await server.start();
    const stages = await playScenes(client, server, scenes);
    const savedAt = await server.stopClock();
    const open: Room[] = [];
    for (const [scene, stage] of stages) {
      const access = stage.close();
      if (form === 'snapshot') await forceSnapshot(client, server, access);
      const everyone = await visit(client, server.url, access);
      recorded.push({ scene, form, savedAt, ...access, shown: await shownIn(client, server.url, everyone) });
      open.push(everyone.viewer, ...Object.values(everyone.people));
    }
    // As in an upgrade, the server stops while everyone is there.
    await server.stop();
    for (const room of open) room.close();
  }
  return recorded;
}

async function playScenes(client: Client, server: ReleasedServer, scenes: Scenes): Promise<Map<string, Stage>> {
  const stages = new Map<string, Stage>();
  for (const group of scenes) {
    const playing = Object.entries(group).map(([name, scene]) => {
      const stage = new Stage(client, server);
      stages.set(name, stage);
      return scene(stage);
    });
    await Promise.all(playing);
  }
  return stages;
}

/** A server takes a snapshot when a room's events have grown long, so this locks and unlocks the room until it does. */
async function forceSnapshot(client: Client, server: ReleasedServer, { code, tokens }: Access): Promise<void> {
  const before = server.snapshotOf(code);
  while (server.snapshotOf(code) === before) {
    const remote = await client.watchRoom(server.url, code, { token: Object.values(tokens)[0] });
    const { locked } = remote.state;
    await Promise.all(Array.from({ length: COMMANDS_AT_ONCE }, (_, i) => remote.setLocked(i % 2 ? locked : !locked)));
    remote.close();
  }
}

/** JSON, with a line for each. */
export function formatRooms(rooms: readonly RecordedRoom[]): string {
  return `[\n${rooms.map((room) => JSON.stringify(room)).join(',\n')}\n]\n`;
}
