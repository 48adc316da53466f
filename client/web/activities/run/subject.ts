import { useMemo } from 'preact/hooks';
import type { RunState } from '../../../sdk/index.ts';
import type { LessonSubject } from '../../lesson/subject.ts';

export function useSubject(run: RunState | undefined): LessonSubject | undefined {
  return useMemo(
    () =>
      run?.lesson && run.method !== 'given'
        ? { puzzle: run.puzzle, method: run.method, language: run.lesson.language }
        : undefined,
    [JSON.stringify(run?.puzzle), run?.method, run?.lesson?.language],
  );
}
