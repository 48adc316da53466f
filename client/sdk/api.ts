// The HTTP side of the client.
import { type Refusal, type RefusalCode, RefusalError } from '../../shared/refusals.ts';

export interface Patience {
  /** How long to keep trying to reach the server: 15 seconds unless given. */
  readonly timeoutMs?: number;
  /** Gives up trying. It has no effect on a room already entered. */
  readonly signal?: AbortSignal;
}

interface ApiRequest extends Patience {
  readonly method?: 'GET' | 'POST' | 'DELETE';
  readonly token?: string;
  readonly body?: object;
}

export const TIMEOUT_MS = 15_000;
export const CANCELLED: Refusal = { code: 'closed', message: 'That was cancelled.' };
export const UNREACHABLE: Refusal = {
  code: 'unreachable',
  message: 'The server cannot be reached. Check your connection.',
};

const RETRY_MS = 500;
const PASSING: readonly RefusalCode[] = ['unreachable', 'restarting', 'storage-unavailable', 'elsewhere'];

/** Resolves to the text of a successful answer. Every route is safe to repeat, so passing trouble is waited out. */
export async function callApi(base: URL, path: string, request: ApiRequest = {}): Promise<string> {
  const { timeoutMs = TIMEOUT_MS, signal } = request;
  const timeout = AbortSignal.timeout(timeoutMs);
  const deadline = signal ? AbortSignal.any([signal, timeout]) : timeout;
  let problem = UNREACHABLE;
  while (!timeout.aborted) {
    const answer = await ask(new URL(`api/${path}`, base), request, deadline);
    if (typeof answer === 'string') return answer;
    problem = answer;
    if (deadline.aborted || !PASSING.includes(problem.code)) break;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  throw RefusalError.from(signal?.aborted ? CANCELLED : problem);
}

async function ask(url: URL, { method, token, body }: ApiRequest, signal: AbortSignal): Promise<string | Refusal> {
  try {
    const headers = {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const response = await fetch(url, { method, headers, body: body && JSON.stringify(body), signal });
    // A school's sign-in page answers any address with success.
    if (response.headers.get('Content-Type')?.startsWith('text/html')) return UNREACHABLE;
    if (response.ok) return await response.text();
    const { error = UNREACHABLE }: { error?: Refusal } = await response.json();
    return error;
  } catch {
    return UNREACHABLE;
  }
}

/** The app's root, from its address or from any room's link. */
export function baseOf(url: string | URL): URL {
  const { origin, pathname } = new URL(url);
  return new URL(origin + pathname.replace(/(\/([rw]|replay)\/[^/]+)?\/*$/i, '/'));
}
