import { topDisk } from '../../puzzle/rules.ts';
import { type Finding, finding } from '../findings.ts';
import { labelOf } from './labels.ts';
import type { Fault } from './play.ts';
import type { Trial } from './trial.ts';

/** Why a move is illegal, in the text's own names and numbers. */
export function explainFault({ reason, from, to, disk: size = 0 }: Fault, trial: Trial): Finding {
  const { names, rods, rule, numbering, played } = trial;
  const { position } = played;
  const [rod = '', target = '', home] = [names[from], names[to], names[position[size - 1] ?? -1]];
  const disk = labelOf(size, numbering);
  const topOf = (place: number): number => labelOf(topDisk(position, place) ?? 0, numbering);
  switch (reason) {
    case 'no-such-rod':
      return finding(reason, { rod: from >= rods ? rod : target, rods });
    case 'no-such-disk':
      return finding(reason, { disk, disks: position.length });
    case 'same-rod':
      return finding(reason, { rod });
    case 'empty-rod':
      return home === undefined ? finding(reason, { rod }) : finding('empty-rod-for-disk', { rod, disk, home });
    case 'not-on-top':
      return home === rod
        ? finding(reason, { disk, rod, top: topOf(from) })
        : finding('disk-elsewhere', { disk, home: home ?? '', rod, top: topOf(from) });
    case 'larger-on-smaller':
      return finding(reason, { disk, top: topOf(to), rod: target });
    case 'against-rule':
      return finding(reason, { from: rod, to: target, rule });
    default:
      return finding(reason, {});
  }
}
