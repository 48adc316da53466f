// A moment of a replay as a link. People keep these links, so a field never changes its name or its meaning.
import { replayPath } from '../paths.ts';
import { sharedLink } from '../share/links.ts';
import type { Moment } from './review.tsx';

const TIME = /^(?:(?:(\d+):)?(\d+):)?(\d+(?:\.\d+)?) ?s?$/i;

function queryOf(moment: Moment | undefined): string {
  return moment ? `?${new URLSearchParams({ t: String(moment.timeMs / 1000), racer: moment.racerId })}` : '';
}

export function momentPath(roundId: string, moment: Moment | undefined): string {
  return replayPath(roundId) + queryOf(moment);
}

/** At the address that other people can reach, as a room's link is. Undefined until that is known. */
export function replayLink(roundId: string, moment?: Moment): string | undefined {
  return sharedLink(momentPath(roundId, moment));
}

/** Seconds, or a time as the clock shows it: `67.5`, `67,5 s`, `1:07.5`. */
export function parseInstant(typed: string): number | undefined {
  const match = TIME.exec(typed.normalize('NFKC').trim().replace(',', '.'));
  if (!match) return undefined;
  const [, hours = 0, minutes = 0, seconds] = match;
  return Math.round(((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000);
}
