import { t } from '@lingui/core/macro';
import type { ScreenChooser } from '../../room/room-signals.ts';
import { lazy } from '../../ui/lazy.tsx';

export const SolverRun = lazy(async () => (await import('./solver-run.tsx')).SolverRun);

const SOLVER = { title: t`Solver`, Screen: SolverRun };
const LESSON = { title: t`Lesson`, Screen: lazy(async () => (await import('./room-lesson.tsx')).LessonScreen) };

export const runScreen: ScreenChooser = ({ run }) => (run?.lesson ? LESSON : SOLVER);
