// What the relay's screens work out about a team, and how they say it.
import { plural, t } from '@lingui/core/macro';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import type { Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import type { OpenCall, WrongChoice } from '../../../../shared/solver/choices.ts';
import type { HeldCall, RelayState, TeamBoard, TeamState } from '../../../../shared/view/relay.ts';
import { formatPlace } from '../../room/seat-wording.ts';

/** A team whose board may be seen. */
export interface Team extends TeamState, TeamBoard {
  readonly index: number;
  readonly name: string;
  /** The tower that it is on, and the one after. */
  readonly puzzle: Puzzle;
  readonly next: Puzzle | undefined;
  /** The moves of all its towers. */
  readonly par: number;
  /** The call whose turn it is. */
  readonly call: HeldCall | undefined;
}

export function teamsOf({ teams, towers, over }: RelayState): Team[] {
  const par = towers.reduce((moves, { disks }) => moves + 2 ** disks - 1, 0);
  return teams.flatMap((team, index) => {
    const { board } = team;
    const puzzle = board && towers[board.tower];
    if (!board || !puzzle) return [];
    const name = t`Team ${{ number: index + 1 }}`;
    const call = over ? undefined : board.stack.at(-1);
    return [{ ...team, ...board, index, name, puzzle, next: towers[board.tower + 1], par, call }];
  });
}

/** Isolated, so that a right-to-left name does not reorder the sentence around it. */
export function holderOf({ name }: HeldCall): string {
  return name ? `\u2068${name}\u2069` : t`Someone who left`;
}

export function describeProgress({ moves, par, rank }: Team): string {
  return rank ? t`Finished ${{ place: formatPlace(rank) }}` : t`${moves} of ${par} moves`;
}

/** Between towers. */
export function describeNext({ next }: Team): string {
  const disks = next?.disks ?? 0;
  return t`Tower done! Next: ${plural(disks, { one: '# disk', other: '# disks' })}`;
}

/** Each leads to the right choice without giving it. */
export function questionFor(wrong: WrongChoice, call: OpenCall): string {
  const [disk, to] = [call.disks, formatRod(call.to)];
  const questions: Record<WrongChoice, string> = {
    'disk-covered': t`Your own disk is number ${disk}. Who could clear the others off it?`,
    'disk-moved': t`Your disk is home. Who could bring the others?`,
    'other-disk': t`Your own disk is number ${disk}. Where is it?`,
    'disk-astray': t`Where were you asked to take your tower?`,
    'base-case': t`You have only one disk. Do you need any help?`,
    'disk-free': t`Nothing is on your disk now. What can you do yourself?`,
    'not-smaller': t`That is your whole job. Which disks are in your way?`,
    'too-few': t`Some would be left behind. How many are smaller than disk ${disk}?`,
    'other-rod': t`Where are the smaller disks now?`,
    'in-the-way': t`If they go to ${to}, where will your disk go?`,
    'tower-astray': t`Where do the smaller disks need to be next?`,
  };
  return questions[wrong];
}
