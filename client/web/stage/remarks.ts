// A race's story in words.

import { plural, selectOrdinal, t } from '@lingui/core/macro';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { formatTime } from '../language/format.ts';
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
    case 'lead': {
      const rival = remark.from && nameOf(remark.from);
      if (hidden > 0) return rival ? t`${name} passes ${rival}.` : t`${name} leads those shown.`;
      if (rival) return t`${name} takes the lead from ${rival}.`;
      return hasGaps ? t`${name} leads.` : t`${name} takes the lead.`;
    }
    case 'landing': {
      const { disk } = remark;
      if (disk < round.puzzle.disks)
        return first ? t`${name} is first to land disk ${disk}.` : t`${name} lands disk ${disk}.`;
      return first ? t`${name} is first to land the largest disk.` : t`${name} lands the largest disk.`;
    }
    case 'wrong-rod': {
      const [disk, rod] = [remark.disk, formatRod(remark.belongsOn)];
      return t`${name} is building on the wrong rod: disk ${disk} belongs on ${rod}.`;
    }
    case 'slip': {
      const { waste } = remark;
      return t`One slip costs ${name} ${plural(waste, { one: '# move', other: '# moves' })}.`;
    }
    case 'quarter':
      if (remark.quarters === 1) {
        return first ? t`${name} is first to get a quarter of the way.` : t`${name} is a quarter of the way there.`;
      }
      return first
        ? t`${name} is first to get three quarters of the way.`
        : t`${name} is three quarters of the way there.`;
    case 'finish': {
      const rank = remark.track.racer.seat.rank ?? (story.hiddenFinishers > 0 ? undefined : remark.place);
      const isPlaced = round.winBy === 'time' && round.seated > 1;
      return tellFinish(name, isPlaced ? rank : undefined, remark.track.length, remark.waste);
    }
  }
}

function tellFinish(name: string, rank: number | undefined, moves: number, waste: number): string {
  if (!rank) {
    return waste === 0
      ? t`Flawless! ${name} finishes in ${plural(moves, { one: '# move', other: '# moves' })}.`
      : t`${name} finishes in ${plural(moves, { one: '# move', other: '# moves' })}, ${waste} more than the best.`;
  }
  return waste === 0
    ? t`Flawless! ${name} finishes ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} in ${plural(moves, { one: '# move', other: '# moves' })}.`
    : t`${name} finishes ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} in ${plural(moves, { one: '# move', other: '# moves' })}, ${waste} more than the best.`;
}

/** A hidden rival may have held on for longer, so with one the moment is not called the deciding one. */
export function tellDecider({ kind, winner, rival, mover, number, timeMs }: Decider, { hidden }: Story): string {
  const [won, lost, time] = [nameOf(winner), nameOf(rival), formatTime(timeMs)];
  const atTime = hidden > 0 ? t`At ${time}` : t`Decided at ${time}`;
  if (kind === 'finish') return t`${atTime}: ${won} finished, and ${lost} never did.`;
  if (kind === 'waste') return t`${atTime}: with move ${number}, ${lost} had wasted too much to catch ${won}.`;
  if (mover === winner && winner.leftAfter(number) === 0) return t`${atTime}, on the last move: ${won} beat ${lost}.`;
  return mover === winner
    ? t`${atTime}: ${won} got ahead of ${lost} for good.`
    : t`${atTime}: ${lost} went wrong, and ${won} was ahead for good.`;
}

/** How near a finisher came to the best of those shown, and what their mistakes had to do with it. */
export function tellMargin({ round, ranked: [winner] }: Story, track: Track, isReader = false): string | undefined {
  const { timeMs, rank } = track.racer.seat;
  const winningMs = winner?.racer.seat.timeMs;
  if (!winner || timeMs === undefined || winningMs === undefined || rank === winner.racer.seat.rank) return undefined;
  const name = nameOf(winner);
  const moves = track.length - winner.length;
  const margin =
    round.winBy === 'moves' && moves > 0
      ? plural(moves, { one: '# move', other: '# moves' })
      : formatTime(timeMs - winningMs);
  const wastedMs = round.winBy === 'time' ? figuresOf(track)?.wastedMs : 0;
  if (!wastedMs) return isReader ? t`You were ${margin} behind ${name}.` : t`${margin} behind ${name}.`;
  const time = formatTime(wastedMs);
  return isReader
    ? t`You were ${margin} behind ${name}, with ${time} spent on wrong moves.`
    : t`${margin} behind ${name}, with ${time} spent on wrong moves.`;
}
