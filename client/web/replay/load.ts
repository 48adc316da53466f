import { fetchReplay, type Replay } from '../../sdk/index.ts';
import { BASE_URL } from '../paths.ts';
import { load } from '../ui/storage.ts';

/** A teacher's browser sees the whole class, in the rounds whose links its desk has shown. */
export function loadReplay(id: string, signal: AbortSignal): Promise<Replay> {
  const code = load(`round:${id}`);
  return fetchReplay(BASE_URL, id, { token: code && load(`teacher:${code}`), signal });
}
