// The HTTP side of the client.

import { replayIdIn, rootIn } from '../../shared/links/link.ts';
import { type Refusal, RefusalError } from '../../shared/refusals.ts';
import type { Feature } from '../../shared/view/features.ts';
import type { Replay } from '../../shared/view/replay.ts';
import { CANCELLED, type RetryOptions, TEMPORARY_REFUSALS, UNREACHABLE, withTimeout } from './retry.ts';

interface ApiRequest extends RetryOptions {
  readonly method?: 'GET' | 'POST' | 'DELETE';
  readonly token?: string;
  readonly body?: object;
}

const RETRY_MS = 500;

/** Resolves to the text of a successful answer. Every route is safe to repeat, so passing trouble is waited out. */
export function callApi(base: URL, path: string, request: ApiRequest = {}): Promise<string> {
  return withTimeout(request, async (expired) => {
    let problem = UNREACHABLE;
    while (!expired.aborted) {
      const answer = await ask(new URL(`api/${path}`, base), request, expired);
      if (typeof answer === 'string') return answer;
      problem = answer;
      if (expired.aborted || !TEMPORARY_REFUSALS.includes(problem.code)) break;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    throw RefusalError.from(request.signal?.aborted ? CANCELLED : problem);
  });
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

/** The app's root, from its address or from any link to a room or a replay. */
export function baseOf(url: string | URL): URL {
  const { origin, pathname } = new URL(rootIn(String(url)) ?? url);
  return new URL(origin + pathname.replace(/\/*$/, '/'));
}

export interface ReplayOptions extends RetryOptions {
  /** The teacher's, to see all of a class and not only its leaders. */
  readonly token?: string;
  /** As for a room. Without `shapes` a shape's round is refused, and without `head-starts` such seats are withheld. */
  readonly supports?: readonly Feature[];
}

/** `id` is a finished round's, or its replay's whole link. */
export async function fetchReplay(url: string | URL, id: string, options: ReplayOptions = {}): Promise<Replay> {
  const roundId = replayIdIn(id) ?? id;
  const query = options.supports?.length ? `?supports=${encodeURIComponent(options.supports.join())}` : '';
  return JSON.parse(await callApi(baseOf(url), `rounds/${encodeURIComponent(roundId)}${query}`, options));
}
