import { replayIdIn } from '../../shared/room/link.ts';
import type { Replay } from '../../shared/room/replay.ts';
import { baseOf, callApi } from './api.ts';
import type { Patience } from './patience.ts';

export interface ReplayOptions extends Patience {
  /** The teacher's, to see all of a class and not only its leaders. */
  readonly token?: string;
}

/** `id` is a finished round's, or its replay's whole link. */
export async function fetchReplay(url: string | URL, id: string, options: ReplayOptions = {}): Promise<Replay> {
  const roundId = replayIdIn(id) ?? id;
  return JSON.parse(await callApi(baseOf(url), `rounds/${encodeURIComponent(roundId)}`, options));
}
