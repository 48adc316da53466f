// Players go on playing while the server is down, and may bring those moves at their true times.
import { z } from 'zod';
import { TIMING } from '../../limits.ts';
import { event, ms } from '../core/stored-values.ts';

/** The server was down from `since`. Until `graceUntil`, a move may claim any time back to then. */
export const outage = z.object({ since: ms, graceUntil: ms });
export const outageNoted = event('outage-noted', { outage });

export type Outage = z.infer<typeof outage>;

/** On loading a room. A second outage within the grace of the first extends it. */
export function decideOutage(
  last: Outage | undefined,
  savedAt: number,
  wasInUse: boolean,
  now: number,
): z.infer<typeof outageNoted>[] {
  const earlier = last && savedAt <= last.graceUntil ? last : undefined;
  if (!wasInUse && !earlier) return [];
  return [{ type: 'outage-noted', outage: { since: earlier?.since ?? savedAt, graceUntil: now + TIMING.outageGrace } }];
}

/** The earliest instant at which a move that arrives now could have been sent. */
export function sentSince(last: Outage | undefined, now: number): number {
  return last && now <= last.graceUntil ? Math.min(now, last.since) : now;
}
