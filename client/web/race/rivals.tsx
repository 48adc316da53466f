import type { VNode } from 'preact';
import { formatTime } from '../../../shared/format.ts';
import { standings } from '../../../shared/room/standings.ts';
import type { PlayerState } from '../../sdk/index.ts';
import { hueOf } from '../room/player.tsx';
import type { RoomProps } from '../room/room-signals.ts';

const SHOWN = 3;

/** The leading few, however many race. One's own progress would be a hint, and is left out. */
export function Rivals({ live }: RoomProps): VNode {
  const state = live.state.value;
  const rivals = standings(state).filter(
    ({ id }) => id !== live.room.playerId && (state.class?.leaders.includes(id) ?? true),
  );
  // In order of joining, so that names do not swap places at the edge of one's sight.
  const leaders = rivals.slice(0, SHOWN).sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  return (
    <ul class="rivals" aria-label="Rivals">
      {leaders.map((rival) => (
        <li key={rival.id} style={{ '--hue': hueOf(rival), '--progress': rival.seat?.progress ?? 0 }}>
          <bdi>{rival.name}</bdi>
          <span>
            {rival.kind !== 'person' && `${rival.kind} · `}
            {statusOf(rival)}
          </span>
        </li>
      ))}
      {rivals.length > SHOWN && <li class="others">+{rivals.length - SHOWN} more</li>}
    </ul>
  );
}

function statusOf({ seat, connected }: PlayerState): string {
  if (seat?.timeMs !== undefined) return `✓ ${formatTime(seat.timeMs)}`;
  if (seat?.status === 'gave-up') return 'gave up';
  return connected ? `${Math.round((seat?.progress ?? 0) * 100)}%` : 'offline';
}
