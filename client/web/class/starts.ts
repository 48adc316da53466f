// Opening each activity from the desk. One activity's next step opens another.
import { samePuzzle } from '../../../shared/puzzle/puzzle.ts';
import type { Room, Settings } from '../../sdk/index.ts';
import type { LessonSubject } from '../lesson/subject.ts';
import type { Size } from '../room/size-fields.tsx';

export async function explore(room: Room, size: Partial<Size>): Promise<void> {
  await Promise.all([room.configure(size), room.class.explore()]);
}

export async function race(room: Room, settings: Partial<Settings>): Promise<void> {
  await Promise.all([room.configure(settings), room.start()]);
}

/** A change of language alone keeps the place. */
export function teach(room: Room, { puzzle, method, language }: LessonSubject): Promise<void> {
  const { run } = room.state;
  const same = run?.lesson && run.method === method && samePuzzle(run.puzzle, puzzle);
  return same ? room.playback({ language }) : room.present(puzzle, { method, lesson: language });
}
