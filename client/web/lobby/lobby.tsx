import './lobby.css';
import type { VNode } from 'preact';
import { FreePlay } from '../board/free-play.tsx';
import { GuestAction, TakeHosting, Waiting } from '../room/actions.tsx';
import type { RoomProps } from '../room/live-room.ts';
import { Roster } from '../room/roster.tsx';
import { Invitation } from '../share/invitation.tsx';
import { lazy } from '../ui/lazy.tsx';
import { NextRace, useSamplePuzzle } from './next-race.tsx';

const Presets = lazy(async () => (await import('./host-controls.tsx')).Presets);
const HostActions = lazy(async () => (await import('./host-controls.tsx')).HostActions);

export function Lobby({ live }: RoomProps): VNode {
  const { settings, code } = live.state.value;
  const isHost = live.isHost.value;
  return (
    <div class="lobby">
      <div class="table">
        <NextRace settings={settings} />
        {isHost && <Presets live={live} />}
        <section class="warm-up" aria-label="Warm-up board">
          <FreePlay puzzle={useSamplePuzzle(settings)} />
        </section>
      </div>
      <Invitation code={code} />
      <section class="people card stack">
        <Roster live={live} />
      </section>
      <div class="action-bar row">
        {isHost && <HostActions live={live} />}
        <GuestAction live={live} />
        <TakeHosting live={live} />
        <Waiting live={live} />
      </div>
    </div>
  );
}
