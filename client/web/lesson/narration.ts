// What the lesson says of a step, as a code with parameters, and its words.

import { plural, t } from '@lingui/core/macro';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Arguments, Call } from '../../../shared/solver/calls.ts';
import { parkedBy } from '../../../shared/solver/moment.ts';
import { formatNumber } from '../language/format.ts';
import { formatCall } from './program.ts';

type Route = Pick<Arguments, 'source' | 'destination'>;

export type Narration =
  | { readonly code: 'task'; readonly job: Arguments }
  | { readonly code: 'call' | 'solved'; readonly job: Call }
  | { readonly code: 'free' | 'cover' | 'park' | 'rest' | 'fetch' | 'done'; readonly job: Call; readonly caller: Call }
  | { readonly code: 'base' | 'move'; readonly job: Route; readonly disk: number }
  | { readonly code: 'count'; readonly job: Route; readonly disk: number; readonly move: bigint };

export function narrate(said: Narration): string {
  const [from, to] = [formatRod(said.job.source), formatRod(said.job.destination)];
  const disks = 'number' in said.job ? said.job.number : 1;
  const disk = 'disk' in said ? said.disk : 'caller' in said ? said.caller.number : 0;
  switch (said.code) {
    case 'task':
      return t`The task: move ${plural(disks, { one: '# disk', other: '# disks' })} from ${from} to ${to}.`;
    case 'call': {
      const call = said.job.auxiliary.length > 2 ? 'hanoi' : nameOf(said.job);
      return t`Call ${call} to move ${plural(disks, { one: '# disk', other: '# disks' })} from ${from} to ${to}.`;
    }
    case 'free':
      return t`To free disk ${disk}, call ${{ call: nameOf(said.job) }} to move ${plural(disks, { one: '# disk', other: '# disks' })} from ${from} to ${to}.`;
    case 'cover':
      return t`To cover disk ${disk} again, call ${{ call: nameOf(said.job) }} to move ${plural(disks, { one: '# disk', other: '# disks' })} from ${from} to ${to}.`;
    case 'park': {
      const [whole, parts] = [said.caller.number, formatSplit(said.caller)];
      return t`Split ${whole} into ${parts}. Call hanoi to park ${plural(disks, { one: '# disk', other: '# disks' })} on ${to}.`;
    }
    case 'rest': {
      const taken = formatRod(said.caller.auxiliary[0] ?? 0);
      return t`Call hanoi to move the other ${plural(disks, { one: '# disk', other: '# disks' })} from ${from} to ${to}, without using ${taken}.`;
    }
    case 'fetch':
      return t`Call hanoi to bring the ${plural(disks, { one: '# parked disk', other: '# parked disks' })} from ${from} to ${to}.`;
    case 'base':
      return t`One disk is the base case: just move disk ${disk} from ${from} to ${to}.`;
    case 'move':
      return t`Nothing is on disk ${disk} now, so move it from ${from} to ${to}.`;
    case 'done':
      return t`Done: ${plural(disks, { one: '# disk is', other: '# disks are' })} on ${to}. Return to ${{ call: nameOf(said.caller) }}.`;
    case 'solved': {
      const [moves, shown] = [Number(said.job.moveCount), formatNumber(said.job.moveCount)];
      return t`Solved: ${plural(disks, { one: '# disk is', other: '# disks are' })} on ${to} after ${plural(moves, { one: `${shown} move`, other: `${shown} moves` })}.`;
    }
    case 'count': {
      const [number, zeros] = [Number(said.move), disk - 1];
      return number < 1_000_000
        ? t`In binary, ${number} ends in ${plural(zeros, { 0: 'a 1', one: '# zero', other: '# zeros' })}, so move disk ${disk} from ${from} to ${to}.`
        : t`In binary, the move number ends in ${plural(zeros, { 0: 'a 1', one: '# zero', other: '# zeros' })}, so move disk ${disk} from ${from} to ${to}.`;
    }
  }
}

/** `3 + 5`: the disks that are parked, and the rest. */
export function formatSplit(call: Call): string {
  const parked = parkedBy(call);
  return parked === 0 ? '' : `${parked} + ${call.number - parked}`;
}

/** Kept on one line, but for Frame–Stewart's list of rods, which can be long. */
function nameOf(call: Call): string {
  return formatCall(call, call.method).replace(/ (?!\[)/g, '\u00a0');
}
