import type { FunctionComponent } from 'preact';
import type { PlayerState, RoomState } from '../../sdk/index.ts';
import { Lobby } from '../lobby/lobby.tsx';
import { Race } from '../race/race.tsx';
import { Results, SolverRun, Watch, WatchLobby } from './lazy-screens.ts';
import type { RoomProps } from './live-room.ts';

export const SCREENS = {
  lobby: { title: 'Lobby', Screen: Lobby },
  watchLobby: { title: 'Watching', Screen: WatchLobby },
  race: { title: 'Race', Screen: Race },
  watch: { title: 'Watching', Screen: Watch },
  results: { title: 'Results', Screen: Results },
  run: { title: 'Solver', Screen: SolverRun },
} satisfies Record<string, { title: string; Screen: FunctionComponent<RoomProps> }>;

export function screenOf({ round, run }: RoomState, me: PlayerState | undefined): keyof typeof SCREENS {
  if (run) return 'run';
  if (!round) return me ? 'lobby' : 'watchLobby';
  if (round.stage === 'results') return 'results';
  return me?.seat?.status === 'playing' ? 'race' : 'watch';
}
