// What a racer does not need in order to join and play.
import { lazy } from '../ui/lazy.tsx';

export const Watch = lazy(async () => (await import('../watch/watch.tsx')).Watch);
export const WatchLobby = lazy(async () => (await import('../watch/watch-lobby.tsx')).WatchLobby);
export const Results = lazy(async () => (await import('../results/results.tsx')).Results);
export const SolverRun = lazy(async () => (await import('../run/solver-run.tsx')).SolverRun);
export const LessonScreen = lazy(async () => (await import('../run/room-lesson.tsx')).LessonScreen);
export const FollowedLesson = lazy(async () => (await import('../run/room-lesson.tsx')).FollowedLesson);
