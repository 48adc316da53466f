import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import express, { type ErrorRequestHandler, type Request, Router } from 'express';
import { z } from 'zod';
import { formatNumber } from '../../shared/format.ts';
import { LIMITS } from '../../shared/limits.ts';
import { formatRod } from '../../shared/puzzle/notation.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { checkSolution } from '../../shared/solutions/check.ts';
import { type CheckOptions, parseOptions } from '../../shared/solutions/options.ts';
import { nextTurn } from '../../shared/solver/next-turn.ts';
import { CheckQueue } from '../access/check-queue.ts';
import { addressOf, FOREIGN_ORIGIN, isForeign } from '../access/request.ts';
import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';

const TOO_LARGE = new RefusalError(
  'too-large',
  `A solution may hold at most ${formatNumber(LIMITS.postedCheckBytes)} bytes here. The command and the page take more.`,
);
const NOT_TEXT = new RefusalError('malformed', 'Send the text itself as the body, with Content-Type: text/plain.');

/** Programs count rods from 0, and people letter them. */
const rod = z.string().transform((text) => (/^\d$/.test(text) ? formatRod(Number(text)) : text));
const text = z.string();
const querySchema = z
  .strictObject({ disks: text, rods: text, rule: text, goal: rod, start: rod, names: text })
  .extend({ order: text, diskOne: text, run: text, ignore: text })
  .partial();

/** `POST /api/check`. */
export function checkApi(config: Config, clock: Clock): Router {
  const queue = new CheckQueue(clock);
  const tooLarge: ErrorRequestHandler = (error, _request, _response, next) =>
    next(error?.type === 'entity.too.large' ? TOO_LARGE : error);
  const router = Router();
  router.post(
    '/',
    (request, response, next) => {
      response.set('Cache-Control', 'no-store');
      if (isForeign(request, config.publicUrl)) throw FOREIGN_ORIGIN;
      if (request.is(['json', 'multipart'])) throw NOT_TEXT;
      // A body of unknown length is charged as the largest.
      const bytes = Number(request.headers['content-length'] ?? LIMITS.postedCheckBytes);
      if (bytes > LIMITS.postedCheckBytes) throw TOO_LARGE;
      queue.admit(addressOf(request, config.trustProxy), bytes);
      next();
    },
    // Any other content type, because `curl --data-binary` calls its text a form.
    express.raw({ limit: LIMITS.postedCheckBytes, type: () => true, inflate: false }),
    async (request, response) => {
      const options = optionsOf(request);
      const body: Uint8Array = request.body ?? new Uint8Array();
      await queue.run(body.length, async () => {
        // Or small checks that have queued up would all run in one turn.
        await nextTurn();
        if (!request.socket.destroyed) response.json(await checkSolution(legacyHookDecode(body), options));
      });
    },
  );
  return router.use(tooLarge);
}

function optionsOf({ query }: Request): CheckOptions {
  const typed = querySchema.safeParse(query).data;
  if (!typed) {
    const names = Object.keys(querySchema.shape).join(', ');
    throw new RefusalError('malformed', `The query may give each of these once: ${names}.`);
  }
  try {
    return parseOptions(typed);
  } catch (error) {
    throw error instanceof RangeError ? new RefusalError('invalid-puzzle', error.message) : error;
  }
}
