import './shown.css';
import type { VNode } from 'preact';
import type { RoomProps } from '../../room/room-signals.ts';
import { Groups } from './groups.tsx';
import { Opened } from './opened.tsx';
import { Wall } from './wall.tsx';

/** What the teacher has chosen to show. With nothing chosen, the desk has the class's mistakes. */
export function Shown({ live }: RoomProps): VNode | null {
  const { blanks } = live.state.value;
  if (!blanks) return null;
  const { language, wall, opened } = blanks;
  if (opened) return <Opened room={live.room} language={language} opened={opened} />;
  if (wall) return <Wall room={live.room} language={language} wall={wall} />;
  return <Groups live={live} language={language} />;
}
