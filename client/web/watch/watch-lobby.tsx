import './watch.css';
import type { VNode } from 'preact';
import { Board } from '../board/board.tsx';
import { NextRace, useSamplePuzzle } from '../lobby/next-race.tsx';
import { roomPath } from '../paths.ts';
import { Waiting } from '../room/actions.tsx';
import type { RoomProps } from '../room/live-room.ts';
import { Roster } from '../room/roster.tsx';
import { Invitation } from '../share/invitation.tsx';

/** The lobby on a watch link, which is often the screen that a roomful of people join from. */
export function WatchLobby({ live }: RoomProps): VNode {
  const { settings, code, locked } = live.state.value;
  const puzzle = useSamplePuzzle(settings);
  return (
    <div class="lobby from-afar">
      <div class="table">
        <NextRace settings={settings} />
        <div class="warm-up">
          <Board puzzle={puzzle} position={puzzle.start} moveMs={0} />
        </div>
      </div>
      <Invitation code={code} />
      <section class="people card stack">
        <Roster live={live} />
      </section>
      <div class="action-bar row">
        <Waiting live={live} />
        {!locked && (
          <a class="button" href={roomPath(code, 'play')}>
            Join as a player
          </a>
        )}
      </div>
    </div>
  );
}
