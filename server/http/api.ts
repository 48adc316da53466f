import { Readable } from 'node:stream';
import express, { type Request, Router } from 'express';
import { LIMITS } from '../../shared/limits.ts';
import type { CreatedRoom } from '../../shared/protocol/messages.ts';
import { createRoomSchema, parseMessage } from '../../shared/protocol/schemas.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { supporting } from '../../shared/room/core/policy.ts';
import { CREATOR_ID, type Member, memberWithToken, type Room } from '../../shared/room/core/room.ts';
import { audienceOf, viewOf } from '../../shared/room/core/view.ts';
import { type Feature, knownFeatures } from '../../shared/view/features.ts';
import type { Report } from '../../shared/view/report.ts';
import { addressOf, FOREIGN_ORIGIN, isForeign, isFromThisMachine } from '../access/request.ts';
import type { RoomAccess } from '../access/room-access.ts';
import { type Addresses, isThisMachine } from '../addresses.ts';
import type { Config } from '../config.ts';
import type { Metrics } from '../metrics.ts';
import { beginReport, findReplay } from '../rooms/history.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { hashToken, newToken } from '../secrets.ts';
import type { Storage } from '../storage/storage.ts';
import { reportCsv } from './report-csv.ts';

export interface ApiServices {
  readonly config: Config;
  readonly access: RoomAccess;
  readonly rooms: Rooms;
  readonly storage: Storage;
  readonly metrics: Metrics;
  addresses(): Addresses;
  /** Why the server should be sent no one just now, if that is so. */
  unreadiness(): RefusalError | undefined;
}

export function api({ config, access, rooms, storage, addresses }: ApiServices): Router {
  const router = Router();
  const roomOf = (request: Request<{ code: string }>): Promise<LiveRoom> =>
    access.open(addressOf(request, config.trustProxy), request.params.code, bearerHash(request));

  router.use((request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next(isForeign(request, config.publicUrl) ? FOREIGN_ORIGIN : undefined);
  });

  // Any content type, because `curl -d` calls its JSON a form.
  router.post('/rooms', express.json({ limit: LIMITS.messageBytes, type: () => true }), async (request, response) => {
    const { token = newToken(), ...asked } = parseMessage(createRoomSchema, request.body ?? {}, 'request');
    const code = await access.create(addressOf(request, config.trustProxy), {
      ...asked,
      tokenHash: hashToken(token),
    });
    response.status(201).json({ code, token, playerId: CREATOR_ID } satisfies CreatedRoom);
  });

  router.get('/rooms/:code', async (request, response) => {
    const live = await roomOf(request);
    response.json(await live.read((room) => viewOf(room, supporting(audienceOf(room), supportsOf(request), false))));
  });

  async function reportFor(request: Request<{ code: string }>): Promise<Report> {
    const live = await roomOf(request);
    const finish = await live.read((room) => beginReport(room, requireHost(room, request).id, storage));
    return finish();
  }

  router.get('/rooms/:code/results', async (request, response) => {
    response.json(await reportFor(request));
  });

  router.get('/rooms/:code/results.csv', async (request, response) => {
    const report = await reportFor(request);
    Readable.from(reportCsv(report)).pipe(response.attachment('hanoi-results.csv'));
  });

  router.delete('/rooms/:code', async (request, response) => {
    const live = await roomOf(request);
    await live.read((room) => requireOwner(room, request));
    await rooms.delete([live.room.code]);
    await storage.use((journal) => journal.scrub());
    response.status(204).end();
  });

  router.get('/rounds/:id', async (request, response) => {
    response.json(await findReplay(storage, request.params.id, supportsOf(request), bearerHash(request)));
  });

  router.get('/addresses', (request, response) => {
    // Only a page on the server's own machine lacks an address to share, and no one else need learn this one.
    const urls = isThisMachine(request.hostname) ? addresses().network.map((url) => `${url}/`) : [];
    response.json({
      publicUrl: config.publicUrl?.href ?? null,
      networkUrl: urls[0] ?? null,
      // Anyone can claim a hostname, and these include a VPN's.
      otherUrls: isFromThisMachine(request) ? urls.slice(1) : [],
    });
  });

  router.use(() => {
    throw new RefusalError('not-found', 'The API has no such route.');
  });
  return router;
}

/** `?supports=a,b`, or `?supports=a&supports=b`. */
function supportsOf(request: Request<object>): Feature[] {
  return knownFeatures(String(request.query.supports).split(/[\s,]+/));
}

function bearerHash(request: Request<object>): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  return token === undefined ? undefined : hashToken(token);
}

/** Hosting falls to whoever finds an empty room, which must not give them its creator's replays to delete. */
function requireOwner(room: Room, request: Request<object>): void {
  const creator = room.members.get(CREATOR_ID);
  if (requireHost(room, request) !== creator && creator && !creator.left) {
    throw new RefusalError('not-host', 'Only whoever made this room can delete it, unless they have left it.', {
      cause: 'creator',
    });
  }
}

function requireHost(room: Room, request: Request<object>): Member {
  const member = memberWithToken(room, bearerHash(request));
  if (!member) throw new RefusalError('unknown-token', "This needs the host's token, as Authorization: Bearer TOKEN.");
  if (member.id !== room.hostId && member.id !== CREATOR_ID)
    throw new RefusalError('not-host', 'Only the host can do that.');
  return member;
}
