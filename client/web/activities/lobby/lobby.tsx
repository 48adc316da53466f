import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { FreePlay } from '../../board/free-play.tsx';
import { GuestAction } from '../../room/actions.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { lazy } from '../../ui/lazy.tsx';
import { LobbyLayout } from './lobby-layout.tsx';
import { SingleRace, useSamplePuzzle } from './next-race.tsx';

const hostControls = (): Promise<typeof import('./host-controls.tsx')> => import('./host-controls.tsx');
const Choices = lazy(async () => (await hostControls()).Choices);
const HostActions = lazy(async () => (await hostControls()).HostActions);

export function Lobby({ live }: RoomProps): VNode {
  const puzzle = useSamplePuzzle(live.state.value.settings);
  const isHost = live.isHost.value;
  useEffect(SingleRace.preload, []);
  const actions = (
    <>
      {isHost && <HostActions live={live} />}
      <GuestAction live={live} />
    </>
  );
  return (
    <LobbyLayout live={live} look={isHost ? 'hosting' : 'guest'} actions={actions}>
      {isHost && <Choices live={live} />}
      <section class="warm-up" aria-label={t`Warm-up board`}>
        <FreePlay puzzle={puzzle} lead={t`Warm up:`} />
      </section>
    </LobbyLayout>
  );
}
