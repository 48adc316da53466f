import type { VNode } from 'preact';
import type { RoomProps } from './room-signals.ts';

export function ConnectionBanner({ live }: RoomProps): VNode {
  const racing = live.me.value?.seat?.status === 'playing' && live.state.value.round?.stage !== 'results';
  const detail = live.problem.value?.message ?? (racing ? 'Keep playing: your moves are kept.' : '');
  return (
    <div class="connection" role="status">
      {live.connection.value === 'reconnecting' && (
        <p>
          <b>Reconnecting…</b> {detail}
        </p>
      )}
    </div>
  );
}
