import { fetchReplay, type Replay } from '../../../sdk/index.ts';
import { BASE_URL } from '../../paths.ts';
import { onSignOut, recentRooms, teacherToken } from '../../room/memory.ts';

/** A teacher's browser sees the whole class. A replay does not name its room, so each of their classes is tried. */
export async function loadReplay(id: string, signal: AbortSignal): Promise<Replay> {
  const open = await fetchReplay(BASE_URL, id, { signal });
  if (open.withheld === 0) return open;
  for (const code of recentRooms()) {
    const token = teacherToken(code);
    if (!token) continue;
    const whole = await fetchReplay(BASE_URL, id, { token, signal });
    // The teacher may have signed out meanwhile.
    if (whole.withheld > 0 || !teacherToken(code)) continue;
    hideOnSignOut(code, id);
    return whole;
  }
  return open;
}

/** What the token opened is the teacher's alone, so signing out reloads the replay if it is still on show. */
function hideOnSignOut(code: string, id: string): void {
  const stop = onSignOut(code, () => {
    stop();
    if (!location.pathname.toLowerCase().includes(id)) return;
    document.body.replaceChildren();
    location.reload();
  });
}
