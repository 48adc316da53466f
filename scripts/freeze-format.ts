// Keeps rooms that use the newest stored format's features, as this checkout stores and shows them: npx tsx scripts/freeze-format.ts
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as client from '../client/sdk/index.ts';
import { FORMAT } from '../shared/room/stored/stored.ts';
import { ensureBuilt } from './build.js';
import { FEATURE_SCENES } from './freeze/feature-scenes.ts';
import { formatRooms, recordRooms } from './freeze/record.ts';
import { ReleasedServer } from './freeze/released-server.ts';
import { ROOT } from './project.js';

ensureBuilt();
const data = mkdtempSync(join(tmpdir(), 'hanoi-freeze-'));
process.on('exit', () => rmSync(data, { recursive: true, force: true }));
const server = new ReleasedServer(join(ROOT, 'dist/server/main.js'), data);
const rooms = await recordRooms(client, server, FEATURE_SCENES);

const target = join(ROOT, `test/fixtures/format-${FORMAT}`);
rmSync(target, { recursive: true, force: true });
mkdirSync(target);
server.backUp(join(target, 'hanoi.sqlite'));
writeFileSync(join(target, 'rooms.json'), formatRooms(rooms));
