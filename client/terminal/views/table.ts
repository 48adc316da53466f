import { formatNumber } from '../../../shared/format.ts';
import type { PlayerState } from '../../sdk/index.ts';
import { clipped, endOf, type Phrase, type Row, row, type Size, STYLES, shifted } from '../drawing/rows.ts';

export interface Entry {
  readonly player: Pick<PlayerState, 'id' | 'name' | 'kind' | 'connected'>;
  readonly place?: number;
  /** The columns after the name, most needed first. */
  readonly cells: readonly Phrase[];
}

const GAP = 2;
const NAME_COLUMNS = { least: 8, most: 26 };

/** As many players as fit, always with you among them. Names give way to the other columns, up to a point. */
export function drawPlayers(entries: readonly Entry[], myId: string | undefined, { columns, rows }: Size): Row[] {
  // With only two rows, the leader and you matter more than a count of the rest.
  const countsRest = entries.length > rows && rows > 2;
  const shown = entries.slice(0, countsRest ? rows - 1 : Math.max(1, rows));
  const mine = entries.find(({ player }) => player.id === myId);
  if (mine && !shown.includes(mine)) shown.splice(-1, 1, mine);

  const grid = shown.map(({ player, place, cells }) => [
    row([player.id === myId ? '›' : ' ', STYLES.key], place === undefined ? '' : String(place).padStart(2)),
    row([
      player.kind === 'person' ? player.name : `(${player.kind}) ${player.name}`,
      player.id === myId ? STYLES.key : player.connected ? undefined : STYLES.soft,
    ]),
    ...cells.map((cell) => row(cell)),
  ]);
  const length = Math.max(0, ...grid.map((cells) => cells.length));
  const widths = Array.from({ length }, (_, index) => Math.max(...grid.map((cells) => endOf(cells[index] ?? []))));
  const spare = columns - widths.reduce((sum, width) => sum + (width && width + GAP), -GAP);
  const [, longestName = 0] = widths;
  widths[1] = Math.min(longestName, NAME_COLUMNS.most, Math.max(NAME_COLUMNS.least, longestName + spare));

  const lines = grid.map((cells) => {
    let next = 0;
    return cells.flatMap((cell, index) => {
      const [start, width = 0] = [next, widths[index]];
      next += width && width + GAP;
      // Half a number would mislead, so a column after the name is shown whole or not at all.
      return index > 1 && start + width > columns ? [] : shifted(clipped(cell, width), start);
    });
  });
  const hidden = entries.length - shown.length;
  return countsRest
    ? [...lines, shifted(row([`and ${formatNumber(hidden)} more`, STYLES.soft]), (widths[0] ?? 0) + GAP)]
    : lines;
}
