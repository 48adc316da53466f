// A device may change hands, and a seat may change devices. This keeps track of whose seat the tab should open.
import { createToken, type RefusalCode, type Room } from '../../sdk/index.ts';
import { seatToken } from '../paths.ts';
import { keepInTab, keptInTab, load, save } from '../ui/storage.ts';
import { kindOf, noteStanding, seatedToken, standingOf, teacherToken } from './memory.ts';

/** Longer than a lull in a lesson, and shorter than most gaps between two pupils' turns at a tablet. */
const AWAY_MS = 15 * 60_000;
/** About a lesson. Until then, "someone else" would be a way round a removal. */
const REMOVAL_MS = 60 * 60_000;

/** A token to try. The browser's own gives way to it only once the server has accepted it. */
interface Offer {
  readonly token: string;
  /** A `link` becomes a `choice` once the person has agreed to let go of the seat that the browser has. */
  readonly from: 'link' | 'choice' | 'newcomer';
}

export function offerIn(code: string): Offer | undefined {
  return JSON.parse(keptInTab(`offer:${code}`) ?? 'null') ?? undefined;
}

export function makeOffer(code: string, offer: Offer): void {
  keepInTab(`offer:${code}`, JSON.stringify(offer));
}

export function offerNewSeat(code: string): void {
  makeOffer(code, { token: createToken(), from: 'newcomer' });
}

export function dropOffer(code: string): void {
  keepInTab(`offer:${code}`, undefined);
}

/** A private link's secret leaves the address bar at once, whatever the server goes on to say. */
export function takeOffer(code: string): Offer | undefined {
  const token = seatToken(location.hash);
  if (token) {
    history.replaceState(history.state, '', location.pathname + location.search);
    makeOffer(code, { token, from: 'link' });
  }
  return offerIn(code);
}

/** Whether the device may have passed to another pupil: this tab is new to the seat, or has lain unused. */
export function isDoubtful(code: string): boolean {
  const token = seatedToken(code);
  if (!token || kindOf(code) !== 'class' || teacherToken(code) || standingOf(code) || wasJustRemoved(code))
    return false;
  return keptInTab(`token:${code}`) !== token || msSinceUse(code) > AWAY_MS;
}

export function msSinceUse(code: string): number {
  return Date.now() - Number(keptInTab(`used:${code}`) ?? Date.now());
}

export function noteUse(code: string): void {
  keepInTab(`used:${code}`, String(Date.now()));
}

/** The made-up name, to ask about. The device is never sent a real one. */
export function nameOfSeat(code: string): string | undefined {
  return load(`name:${code}`);
}

export function noteSeat({ code, state, playerId }: Room): void {
  save(`name:${code}`, state.players.find(({ id }) => id === playerId)?.name);
  save(`removed:${code}`, undefined);
  noteStanding(code, undefined);
  noteUse(code);
}

export function noteRefusal(code: string, refusal: RefusalCode): void {
  // That says nothing of the browser's own token.
  if (offerIn(code) || location.hash || teacherToken(code)) return;
  if (refusal === 'unknown-token') noteStanding(code, 'replaced');
  if (refusal === 'removed' && !wasJustRemoved(code)) save(`removed:${code}`, String(Date.now()));
}

function wasJustRemoved(code: string): boolean {
  return Date.now() - Number(load(`removed:${code}`)) < REMOVAL_MS;
}
