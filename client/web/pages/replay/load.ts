import { fetchReplay, type Replay } from '../../../sdk/index.ts';
import { BASE_URL } from '../../paths.ts';
import { teacherTokenForRound } from '../../room/memory.ts';

/** A teacher's browser sees the whole class, in the rounds whose links its desk has shown. */
export function loadReplay(id: string, signal: AbortSignal): Promise<Replay> {
  return fetchReplay(BASE_URL, id, { token: teacherTokenForRound(id), signal });
}
