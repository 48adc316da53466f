// A race's story in words.
import { count, formatNumber, formatTime, ordinal } from '../../../shared/format.ts';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { nameInText } from '../room/player.tsx';
import type { Remark } from '../story/commentary.ts';
import type { Decider } from '../story/decider.ts';
import { figuresOf } from '../story/figures.ts';
import type { Story } from '../story/story.ts';
import type { Track } from '../story/track.ts';

function nameOf({ racer }: Track): string {
  return nameInText(racer);
}

/** While a racer or their earlier moves are hidden, who was first or leading is unknown, and so is not claimed. */
export function tellRemark(remark: Remark, story: Story): string {
  const { round, hidden, hasGaps } = story;
  const name = nameOf(remark.track);
  const first = remark.place === 1 && round.seated > 1 && hidden === 0 && !hasGaps;
  switch (remark.kind) {
    case 'lead':
      if (hidden > 0) return remark.from ? `${name} passes ${nameOf(remark.from)}.` : `${name} leads those shown.`;
      if (remark.from) return `${name} takes the lead from ${nameOf(remark.from)}.`;
      return hasGaps ? `${name} leads.` : `${name} takes the lead.`;
    case 'landing': {
      const disk = remark.disk === round.puzzle.disks ? 'the largest disk' : `disk ${remark.disk}`;
      return first ? `${name} is first to land ${disk}.` : `${name} lands ${disk}.`;
    }
    case 'wrong-rod':
      return `${name} is building on the wrong rod: disk ${remark.disk} belongs on ${formatRod(remark.belongsOn)}.`;
    case 'slip':
      return `One slip costs ${name} ${count(remark.waste, 'move')}.`;
    case 'quarter': {
      const share = remark.quarters === 1 ? 'a quarter' : 'three quarters';
      return first ? `${name} is first to get ${share} of the way.` : `${name} is ${share} of the way there.`;
    }
    case 'finish': {
      const rank = remark.track.racer.seat.rank ?? (story.hiddenFinishers > 0 ? undefined : remark.place);
      const place = rank && round.winBy === 'time' && round.seated > 1 ? ` ${ordinal(rank)}` : '';
      const moves = count(remark.track.length, 'move');
      return remark.waste === 0
        ? `Flawless! ${name} finishes${place} in ${moves}.`
        : `${name} finishes${place} in ${moves}, ${formatNumber(remark.waste)} more than the best.`;
    }
  }
}

/** A hidden rival may have held on for longer, so with one the moment is not called the deciding one. */
export function tellDecider({ kind, winner, rival, mover, number, timeMs }: Decider, { hidden }: Story): string {
  const [won, lost] = [nameOf(winner), nameOf(rival)];
  const when = `${hidden > 0 ? 'At' : 'Decided at'} ${formatTime(timeMs)}`;
  if (kind === 'finish') return `${when}: ${won} finished, and ${lost} never did.`;
  if (kind === 'waste')
    return `${when}: with move ${formatNumber(number)}, ${lost} had wasted too much to catch ${won}.`;
  if (mover === winner && winner.leftAfter(number) === 0) return `${when}, on the last move: ${won} beat ${lost}.`;
  return mover === winner
    ? `${when}: ${won} got ahead of ${lost} for good.`
    : `${when}: ${lost} went wrong, and ${won} was ahead for good.`;
}

/** How near a finisher came to the best of those shown, and what their mistakes had to do with it. */
export function tellMargin({ round, ranked: [winner] }: Story, track: Track): string | undefined {
  const { timeMs, rank } = track.racer.seat;
  const winningMs = winner?.racer.seat.timeMs;
  if (!winner || timeMs === undefined || winningMs === undefined || rank === winner.racer.seat.rank) return undefined;
  const more = track.length - winner.length;
  const margin = round.winBy === 'moves' && more > 0 ? count(more, 'move') : formatTime(timeMs - winningMs);
  const wastedMs = round.winBy === 'time' ? figuresOf(track)?.wastedMs : 0;
  return `${margin} behind ${nameOf(winner)}${wastedMs ? `, with ${formatTime(wastedMs)} spent on wrong moves` : ''}.`;
}
