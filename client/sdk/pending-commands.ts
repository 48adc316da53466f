import { LIMITS } from '../../shared/limits.ts';
import type { Reply } from '../../shared/protocol/messages.ts';
import { type Refusal, RefusalError } from '../../shared/refusals.ts';
import type { Command } from '../../shared/room/decide.ts';
import { createToken } from './credentials.ts';

interface Pending {
  readonly command: Command;
  sent: boolean;
  resolve(): void;
  reject(error: RefusalError): void;
}

const TIMED_OUT: Refusal = {
  code: 'unreachable',
  message: 'That may not have got through. Try again when the connection is back.',
  params: { cause: 'unconfirmed' },
};
/** Room for socket.io's framing around a command. */
const FRAMING_BYTES = 64;

/** Commands that await their replies. Each has a key that makes it count once, so a new connection is sent them all again. */
export class PendingCommands {
  readonly #commands = new Set<Pending>();
  readonly #keyPrefix = createToken().slice(0, 8);
  readonly #timeoutMs: number | undefined;
  #count = 0;

  constructor(timeoutMs: number | undefined) {
    this.#timeoutMs = timeoutMs;
  }

  get oldest(): object | undefined {
    return this.#commands.values().next().value;
  }

  add(unkeyed: Command): Promise<void> {
    const command = { ...unkeyed, key: this.#keyPrefix + (this.#count++).toString(36) };
    // The server hangs up on a message that is too large, and we would bring it again for ever.
    if (new Blob([JSON.stringify(command)]).size > LIMITS.messageBytes - FRAMING_BYTES) {
      throw new RefusalError('too-large', `A message may hold at most ${LIMITS.messageBytes} bytes.`);
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<void>((resolve, reject) => {
      const pending = { command, sent: false, resolve, reject };
      this.#commands.add(pending);
      if (this.#timeoutMs === undefined) return;
      timer = setTimeout(() => {
        this.#commands.delete(pending);
        reject(RefusalError.from(TIMED_OUT));
      }, this.#timeoutMs);
    }).finally(() => clearTimeout(timer));
  }

  resendAll(): void {
    for (const pending of this.#commands) pending.sent = false;
  }

  sendUnsent(send: (command: Command, onReply: (reply: Reply) => void) => void): void {
    let awaited = 0;
    for (const pending of this.#commands) {
      // The server remembers only so many keys.
      if (++awaited > LIMITS.commandKeys) return;
      if (pending.sent) continue;
      pending.sent = true;
      send(pending.command, (reply) => {
        this.#commands.delete(pending);
        if (reply.ok) pending.resolve();
        else pending.reject(RefusalError.from(reply.error));
        this.sendUnsent(send);
      });
    }
  }

  dropAll(reason: Refusal): void {
    for (const { reject } of this.#commands) reject(RefusalError.from(reason));
    this.#commands.clear();
  }
}
