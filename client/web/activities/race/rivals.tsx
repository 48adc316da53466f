import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { standings } from '../../../../shared/view/standings.ts';
import type { PlayerState, WinBy } from '../../../sdk/index.ts';
import { formatPercent, formatTime } from '../../language/format.ts';
import { hueOf, KIND_WORDS } from '../../room/player.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { countMoves } from '../../room/wording.ts';

const LEADERS = 3;
/** The column beside a large board has room for this many. */
const COLUMN_HOLDS = 7;
const hasColumn = matchMedia('(height >= 36rem) and (orientation: landscape)');

/** Everyone if they fit, or else the leading few. One's own progress would be a hint, and is left out. */
export function Rivals({ live }: RoomProps): VNode {
  const state = live.state.value;
  const rivals = standings(state).filter(
    ({ id }) => id !== live.room.playerId && (state.class?.leaders.includes(id) ?? true),
  );
  const shown = rivals.length <= COLUMN_HOLDS && hasColumn.matches ? COLUMN_HOLDS : LEADERS;
  // In order of joining, so that names do not swap places at the edge of one's sight.
  const leaders = rivals.slice(0, shown).sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  return (
    <ul class="rivals" aria-label={t`Rivals`}>
      {leaders.map((rival) => (
        <li key={rival.id} style={{ '--hue': hueOf(rival), '--progress': rival.seat?.progress ?? 0 }}>
          <bdi translate={false}>{rival.name}</bdi>
          <span>
            {rival.kind !== 'person' && `${KIND_WORDS[rival.kind]} · `}
            {statusOf(rival, state.round?.winBy)}
          </span>
        </li>
      ))}
      {rivals.length > shown && <li class="others">{t`+${{ others: rivals.length - shown }} more`}</li>}
    </ul>
  );
}

function statusOf({ seat, connected }: PlayerState, winBy: WinBy | undefined): string {
  if (winBy === 'moves' && seat?.status === 'finished' && seat.moves) return `✓ ${countMoves(seat.moves)}`;
  if (seat?.timeMs !== undefined) return `✓ ${formatTime(seat.timeMs)}`;
  if (seat?.status === 'gave-up') return t`gave up`;
  return connected ? formatPercent(seat?.progress ?? 0) : t`offline`;
}
