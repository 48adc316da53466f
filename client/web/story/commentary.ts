// The commentary depends on the logs alone, and not on when or in what pieces they arrived.
import type { RoundState } from '../../../shared/view/state.ts';
import { type Highlight, HighlightFinder } from './highlights.ts';
import { leadersAt, STEADY_MS } from './lead.ts';
import type { Track } from './track.ts';

/** `place` is 1 for the first racer of whom this could be said, among those shown. */
export type Remark = Highlight & { readonly place: number };

/** The lead is looked at this often. */
const BEAT_MS = 500;
/** Between two changes of lead and, in a crowd, between two remarks of a kind. */
const QUIET_MS = 5000;
const MOST_WITHOUT_CROWD = 4;
const PODIUM = 3;

type Terms = Pick<RoundState, 'puzzle' | 'winBy'>;

export class Commentary {
  readonly #terms: Terms;
  readonly #finders = new Map<Track, HighlightFinder>();
  #tracks: readonly Track[] = [];
  #highlights: Highlight[] = [];
  #leads: Highlight[] = [];
  #nextBeatMs = 0;
  #remarks: Remark[] | undefined;

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  /** The tracks have changed, but not before `sinceMs`. A slow link can bring moves from well in the past. */
  revise(tracks: readonly Track[], sinceMs: number): void {
    if (tracks !== this.#tracks) this.#highlights = this.#highlights.filter(({ track }) => tracks.includes(track));
    this.#tracks = tracks;
    for (const track of tracks) {
      const finder = this.#finders.get(track) ?? new HighlightFinder(this.#terms.puzzle, track);
      this.#finders.set(track, finder);
      this.#highlights.push(...finder.catchUp());
    }
    this.#leads = this.#leads.filter(({ timeMs }) => timeMs < sinceMs);
    this.#nextBeatMs = Math.min(this.#nextBeatMs, Math.ceil(sinceMs / BEAT_MS) * BEAT_MS);
    // Who led cannot be told before every racer's moves are known.
    const knownFromMs = Math.max(
      0,
      ...tracks.map((track) => (track.movesBeforeLog > 0 ? track.timeOf(0) + STEADY_MS : 0)),
    );
    this.#nextBeatMs = Math.max(this.#nextBeatMs, Math.ceil(knownFromMs / BEAT_MS) * BEAT_MS);
    this.#remarks = undefined;
  }

  /** Oldest first. */
  by(timeMs: number): Remark[] {
    this.#followLead(timeMs);
    this.#remarks ??= this.#edit();
    return this.#remarks.filter((remark) => remark.timeMs <= timeMs);
  }

  #followLead(untilMs: number): void {
    if (this.#tracks.length < 2 || this.#nextBeatMs > untilMs) return;
    const lastDeeds = this.#tracks.map(({ lastMs, racer }) => Math.max(lastMs, racer.seat.gaveUpMs ?? 0));
    const settledMs = Math.max(...lastDeeds) + QUIET_MS + STEADY_MS;
    for (; this.#nextBeatMs <= Math.min(untilMs, settledMs); this.#nextBeatMs += BEAT_MS) {
      const timeMs = this.#nextBeatMs;
      const last = this.#leads.at(-1);
      if (last && timeMs - last.timeMs < QUIET_MS) continue;
      const track = this.#soleLeaderAt(timeMs);
      if (!track || track === last?.track || !this.#hasHeld(track, timeMs)) continue;
      // Whoever is home first has won, which their finish tells.
      if (this.#terms.winBy === 'time' && track.at(timeMs).status === 'finished') continue;
      this.#leads.push({ kind: 'lead', from: last?.track, timeMs, track });
      this.#remarks = undefined;
    }
  }

  #hasHeld(track: Track, timeMs: number): boolean {
    for (let ago = BEAT_MS; ago <= STEADY_MS; ago += BEAT_MS) {
      if (this.#soleLeaderAt(timeMs - ago) !== track) return false;
    }
    return true;
  }

  #soleLeaderAt(timeMs: number): Track | undefined {
    const leaders = leadersAt(this.#tracks, timeMs, this.#terms.winBy);
    return leaders.length === 1 ? leaders[0] : undefined;
  }

  #edit(): Remark[] {
    const seat = ({ track }: Highlight): number => this.#tracks.indexOf(track);
    const all = [...this.#leads, ...this.#highlights].sort((a, b) => a.timeMs - b.timeMs || seat(a) - seat(b));
    const crowd = this.#tracks.length > MOST_WITHOUT_CROWD;
    const places = new Map<string, number>();
    const remarks: Remark[] = [];
    for (const highlight of all) {
      const topic = highlight.kind === 'quarter' ? `quarter ${highlight.quarters}` : highlight.kind;
      const remark = { ...highlight, place: (places.get(topic) ?? 0) + 1 };
      places.set(topic, remark.place);
      const previous = remarks.findLast(({ kind }) => kind === remark.kind);
      if (isTold(remark, crowd, !previous || remark.timeMs - previous.timeMs >= QUIET_MS)) remarks.push(remark);
    }
    return remarks;
  }
}

function isTold(remark: Remark, crowd: boolean, afterQuiet: boolean): boolean {
  switch (remark.kind) {
    case 'lead':
      return true;
    case 'quarter':
      return remark.place === 1;
    case 'landing':
      return !crowd || remark.place === 1;
    case 'finish':
      return !crowd || remark.place <= PODIUM || (remark.waste === 0 && afterQuiet);
    case 'slip':
    case 'wrong-rod':
      return !crowd || afterQuiet;
  }
}
