import './watch-lobby.css';
import type { VNode } from 'preact';
import { Board } from '../../board/board.tsx';
import { JoinLink } from '../../room/actions.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { LobbyLayout } from './lobby-layout.tsx';
import { useSamplePuzzle } from './next-race.tsx';

/** The lobby on a watch link, which is often the screen that a roomful of people join from. */
export function WatchLobby({ live }: RoomProps): VNode {
  const { settings } = live.state.value;
  const puzzle = useSamplePuzzle(settings);
  return (
    <LobbyLayout live={live} look="from-afar" actions={<JoinLink live={live} />}>
      <div class="warm-up">
        <Board puzzle={puzzle} position={puzzle.start} />
      </div>
    </LobbyLayout>
  );
}
