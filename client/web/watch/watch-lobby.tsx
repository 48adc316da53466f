import './watch-lobby.css';
import type { VNode } from 'preact';
import { Board } from '../board/board.tsx';
import { LobbyLayout } from '../lobby/lobby-layout.tsx';
import { useSamplePuzzle } from '../lobby/next-race.tsx';
import { roomPath } from '../paths.ts';
import type { RoomProps } from '../room/room-signals.ts';

/** The lobby on a watch link, which is often the screen that a roomful of people join from. */
export function WatchLobby({ live }: RoomProps): VNode {
  const { settings, code, locked } = live.state.value;
  const puzzle = useSamplePuzzle(settings);
  const join = !locked && (
    <a class="button" href={roomPath(code, 'play')}>
      Join as a player
    </a>
  );
  return (
    <LobbyLayout live={live} look="from-afar" actions={join}>
      <div class="warm-up">
        <Board puzzle={puzzle} position={puzzle.start} />
      </div>
    </LobbyLayout>
  );
}
