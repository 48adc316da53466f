// The buttons and lines that several of a room's screens share. Each shows only to those whom it concerns.
import { t } from '@lingui/core/macro';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { Trans } from '#trans';
import { hostStalledAt } from '../../../shared/view/hosting.ts';
import { roomPath } from '../paths.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { attempt } from '../ui/messages.tsx';
import { useSampled } from '../ui/use-sampled.ts';
import { canStart, whyShut } from './offers.ts';
import { isLong } from './player.tsx';
import { hostName, type RoomProps } from './room-signals.ts';

/** Ready, or for someone who sits rounds out, the way back in. */
export function GuestAction({ live, hostToo }: RoomProps & { readonly hostToo?: boolean }): VNode | null {
  const me = live.me.value;
  if (!me) return null;
  if (me.watching) {
    return (
      <button type="button" class="button big" onClick={() => attempt(live.room.setWatching(false))}>
        {t`Play the next round`}
      </button>
    );
  }
  if (live.isHost.value && !hostToo) return null;
  return (
    <button
      type="button"
      class={me.ready ? 'button big' : 'button big primary'}
      aria-pressed={me.ready}
      onClick={() => attempt(live.room.setReady(!me.ready))}
    >
      {me.ready && <Icon name="check" />}
      {t`Ready`}
    </button>
  );
}

/** On a watch link, the way to a seat. */
export function JoinLink({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  if (whyShut(state) || live.room.playerId !== undefined) return null;
  return (
    <a class="button" href={roomPath(state.code, 'play')}>
      {t`Join as a player`}
    </a>
  );
}

/** What the room is waiting for between rounds. */
export function Waiting({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const guests = state.players.filter(
    ({ id, kind, connected, watching }) => id !== state.hostId && kind === 'person' && connected && !watching,
  );
  const ready = guests.filter((guest) => guest.ready).length;
  if (!live.isHost.value) {
    const host = hostName(state);
    return (
      <p class="note">
        {host === undefined || isLong(host) ? (
          t`Waiting for the host to start.`
        ) : (
          <Trans>
            Waiting for <bdi translate={false}>{host}</bdi> to start.
          </Trans>
        )}
      </p>
    );
  }
  if (!canStart(state)) return <p class="note">{t`No one is here to race.`}</p>;
  if (guests.length === 0) return null;
  const total = guests.length;
  return <p class="note">{ready === total ? t`Everyone is ready.` : t`${ready} of ${total} ready`}</p>;
}

export function EndRound({ live }: RoomProps): VNode | null {
  // Before its start, ending a round would call the whole match off.
  const isEarly = useComputed(() => live.state.value.match && live.state.value.round?.stage === 'countdown').value;
  if (!live.isHost.value || isEarly) return null;
  return (
    <ConfirmButton question={t`End for all?`} onConfirm={() => attempt(live.room.end())}>
      {t`End round`}
    </ConfirmButton>
  );
}

export function TakeHosting({ live, look = '' }: RoomProps & { readonly look?: string }): VNode | null {
  const { room } = live;
  const state = live.state.value;
  const guest = live.isHost.value ? undefined : room.playerId;
  const from = guest === undefined ? undefined : guest === state.creatorId ? 0 : hostStalledAt(state, guest);
  const allowed = useSampled(() => from !== undefined && room.serverNow() >= from, from !== undefined);
  if (!allowed) return null;
  return (
    <button type="button" class={`button ${look}`} onClick={() => attempt(room.takeHosting())}>
      {t`Take over as host`}
    </button>
  );
}
