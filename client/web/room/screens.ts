import type { FunctionComponent } from 'preact';
import type { RoomState } from '../../sdk/index.ts';
import { Lobby } from '../lobby/lobby.tsx';
import { Race } from '../race/race.tsx';
import { lazy } from '../ui/lazy.tsx';
import { LessonScreen, Results, SolverRun, Watch, WatchLobby } from './lazy-screens.ts';
import type { RoomProps } from './room-signals.ts';

const Desk = lazy(async () => (await import('../class/desk/desk.tsx')).Desk);
const Projector = lazy(async () => (await import('../class/projector/projector.tsx')).Projector);
const Pupil = lazy(async () => (await import('../class/pupil/pupil.tsx')).Pupil);

export const SCREENS = {
  lobby: { title: 'Lobby', Screen: Lobby },
  watchLobby: { title: 'Watching', Screen: WatchLobby },
  race: { title: 'Race', Screen: Race },
  watch: { title: 'Watching', Screen: Watch },
  results: { title: 'Results', Screen: Results },
  run: { title: 'Solver', Screen: SolverRun },
  lesson: { title: 'Lesson', Screen: LessonScreen },
  desk: { title: "Teacher's desk", Screen: Desk },
  projector: { title: 'Projector', Screen: Projector },
  pupil: { title: 'Class', Screen: Pupil },
} satisfies Record<string, { title: string; Screen: FunctionComponent<RoomProps> }>;

export function screenOf(
  { kind, hostId, round, run, players }: RoomState,
  myId: string | undefined,
): keyof typeof SCREENS {
  if (kind === 'class') return myId === undefined ? 'projector' : myId === hostId ? 'desk' : 'pupil';
  if (run) return run.lesson ? 'lesson' : 'run';
  if (!round) return myId === undefined ? 'watchLobby' : 'lobby';
  if (round.stage === 'results') return 'results';
  return players.find(({ id }) => id === myId)?.seat?.status === 'playing' ? 'race' : 'watch';
}
