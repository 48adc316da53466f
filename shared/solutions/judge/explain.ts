import { count } from '../../format.ts';
import { RULE_SENTENCES, topDisk } from '../../puzzle/rules.ts';
import { labelOf } from './labels.ts';
import type { Fault } from './play.ts';
import type { Trial } from './trial.ts';

/** Why a move is illegal, in the text's own names and numbers. */
export function explainFault({ reason, from, to, disk = 0 }: Fault, trial: Trial): string {
  const { rods, rule, numbering, played } = trial;
  // Beside the disks' numbers, a rod's needs its noun.
  const names = trial.names.map((name) => (/^\d/.test(name) ? `rod ${name}` : name));
  const { position } = played;
  const [source, target] = [names[from], names[to]];
  const named = (size: number | undefined): string => `disk ${labelOf(size ?? 0, numbering)}`;
  const Named = `D${named(disk).slice(1)}`;
  const home = position[disk - 1];
  switch (reason) {
    case 'no-such-rod':
      return `There is no rod ${trial.names[from >= rods ? from : to]}: the puzzle has ${count(rods, 'rod')}.`;
    case 'no-such-disk':
      return `There is no ${named(disk)}: the puzzle has ${count(position.length, 'disk')}.`;
    case 'same-rod':
      return `It takes a disk from ${source} and puts it back on ${source}.`;
    case 'empty-rod':
      return `Rod ${trial.names[from]} is empty${home === undefined ? '' : `: ${named(disk)} is on ${names[home]}`}.`;
    case 'not-on-top':
      return home === from
        ? `${Named} is not on top of ${source}: ${named(topDisk(position, from))} is.`
        : `${Named} is on ${names[home ?? 0]}, not on ${source}, whose top is ${named(topDisk(position, from))}.`;
    case 'larger-on-smaller':
      return `${Named} cannot go on the smaller ${named(topDisk(position, to))}, which is on top of ${target}.`;
    case 'against-rule':
      return `It goes from ${source} to ${target}. ${RULE_SENTENCES[rule]}`;
    case 'several-moved':
      return 'More than one disk has moved since the board before.';
    case 'disks-changed':
      return 'A disk has vanished or appeared since the board before.';
    case 'out-of-order':
      return 'The board shows a larger disk on a smaller one.';
    case 'refused':
      return 'The program’s own board refused it, and stayed as it was.';
  }
}
