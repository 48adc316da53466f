import { LIMITS } from '../../shared/limits.ts';
import { lacksLog } from '../../shared/protocol/lean.ts';
import type { LogsAnswer, LogsRequest, Reply } from '../../shared/protocol/messages.ts';
import { type Refusal, RefusalError } from '../../shared/refusals.ts';
import type { RoomState } from '../../shared/view/state.ts';

interface Want extends LogsRequest {
  readonly signal: AbortSignal | undefined;
  resolve(): void;
  reject(error: RefusalError): void;
}

/** Logs that have been asked for. One request is out at a time, so that live moves never wait behind more than its answer. */
export class WantedLogs {
  /** Newest first, since that is what someone is looking at. */
  #wants: Want[] = [];
  #isAsking = false;
  /** The server would not show these boards. The state will soon say so too. */
  readonly #withheld = new Set<string>();

  add(request: LogsRequest, signal: AbortSignal | undefined): Promise<void> {
    this.#withheld.clear();
    return new Promise((resolve, reject) => this.#wants.unshift({ ...request, signal, resolve, reject }));
  }

  /** Settles the wants that are met, and returns the request to send now, if any. */
  next({ players, activityNumber }: RoomState): LogsRequest | undefined {
    if (this.#wants.length === 0) return undefined;
    const lacking = new Set(players.filter(lacksLog).map(({ id }) => id));
    let request: LogsRequest | undefined;
    this.#wants = this.#wants.filter(({ during, players: ids, signal, resolve }) => {
      const isOver = during !== activityNumber || signal?.aborted;
      const left = isOver ? [] : ids.filter((id) => lacking.has(id) && !this.#withheld.has(id));
      if (left.length === 0) resolve();
      else request ??= { during, players: left.slice(0, LIMITS.logsPerRequest) };
      return left.length > 0;
    });
    if (this.#isAsking) return undefined;
    this.#isAsking = request !== undefined;
    return request;
  }

  answer({ players }: LogsRequest, reply: Reply<LogsAnswer>): void {
    if (!reply.ok) {
      // These pass: a round that has been put away is followed by a new state, which ends its wants.
      if (reply.error.code !== 'stale' && reply.error.code !== 'too-fast') this.dropAll(reply.error);
      return;
    }
    for (const id of players.slice(0, reply.answered)) this.#withheld.add(id);
    for (const { playerId } of reply.logs) this.#withheld.delete(playerId);
  }

  allowNext(): void {
    this.#isAsking = false;
  }

  dropAll(reason: Refusal): void {
    for (const { reject } of this.#wants.splice(0)) reject(RefusalError.from(reason));
  }
}
