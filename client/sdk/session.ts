import { type Handshake, PROTOCOL_VERSION, type ServerMessage } from '../../shared/protocol/messages.ts';
import type { Move } from '../../shared/puzzle/puzzle.ts';
import { inClassWords, type Refusal, type RefusalCode, RefusalError } from '../../shared/refusals.ts';
import type { Command } from '../../shared/room/commands.ts';
import { MOVE_REFUSALS } from '../../shared/room/move-refusals.ts';
import { Link } from './link.ts';
import { Mirror } from './mirror.ts';
import { PASSING_TROUBLE } from './patience.ts';
import { PendingCommands } from './pending-commands.ts';
import { PendingMoves, type UnconfirmedMoves } from './pending-moves.ts';
import type { Connection } from './room.ts';
import { createToken } from './token.ts';

export type Credentials = Pick<Handshake, 'code' | 'token' | 'seatIfNew' | 'name' | 'remote'>;

/** Reasons for being sent away that time will cure. */
const PASSING: readonly RefusalCode[] = [...PASSING_TROUBLE, 'internal', 'too-fast', 'superseded'];
/** Worth waiting out for someone who was already in, but an answer for someone who is knocking. */
const PASSING_ONCE_IN: readonly RefusalCode[] = ['server-full', 'too-many-codes'];

const DELETED: Refusal = { code: 'room-deleted', message: 'This room has been deleted.' };

/** One stay in a room, across any number of connections: every connect gets a snapshot, and resends what it lacks. */
export class Session {
  readonly base: URL;
  credentials: Credentials;
  readonly mirror = new Mirror();
  readonly moves = new PendingMoves();
  readonly link: Link;
  readonly #commands = new PendingCommands();
  readonly #device = createToken();
  readonly #listeners = new Set<() => void>();
  #connection: Connection = 'reconnecting';
  #problem: Refusal | undefined;
  /** Once set, a reconnect yields to any other device that has taken the seat meanwhile. */
  #holdsSeat = false;
  #ready = false;
  /** Replacements that have had no reply, so that any of them may be the token now. */
  #newTokens: string[] = [];

  constructor(base: URL, credentials: Credentials) {
    this.base = base;
    this.credentials = credentials;
    this.link = new Link(
      { base, room: credentials.code },
      {
        handshake: () => this.#handshake(),
        isUrgent: () => this.#isUrgent(),
        oldestRequest: () => this.moves.oldest ?? this.#commands.oldest,
        receive: (message) => this.#receive(message),
        clockSet: () => !this.#ready && this.#notify(),
        lost: (reason) => this.#lost(reason),
      },
    );
    this.link.connect();
  }

  get connection(): Connection {
    return this.#connection;
  }

  get problem(): Refusal | undefined {
    return this.#problem;
  }

  /** Has had a state, and knows the server's time. */
  get isReady(): boolean {
    return this.#ready;
  }

  /** Why nothing more will come, if that is so. */
  get ending(): RefusalError | undefined {
    const ended = this.#connection === 'closed' || this.#connection === 'replaced';
    return ended && this.#problem ? RefusalError.from(this.#problem) : undefined;
  }

  /** The activity's number, unless we have asked for another: a program need not await `present` before `playback`. */
  get settledActivity(): number | undefined {
    const isOpening = this.#commands.all.some(({ type }) => ['start', 'explore', 'present'].includes(type));
    return isOpening ? undefined : this.mirror.state?.activityNumber;
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  move(move: Move): Promise<void> {
    if (this.ending) throw this.ending;
    if (this.mirror.state?.paused) throw RefusalError.from(MOVE_REFUSALS.paused);
    const confirmed = this.moves.add(move, this.link.clock.now());
    // Moves made in one go travel in one message.
    queueMicrotask(() => this.#flush());
    this.#notify();
    return confirmed;
  }

  restore(unconfirmed: UnconfirmedMoves): void {
    this.moves.restore(unconfirmed);
    this.#flush();
  }

  command(command: Command): Promise<void> {
    if (this.ending) throw this.ending;
    const replied = this.#commands.add(command);
    this.#flush();
    return replied;
  }

  async replaceToken(token: string): Promise<void> {
    this.#newTokens.push(token);
    try {
      await this.command({ type: 'replace-token', token });
      this.credentials = { ...this.credentials, token };
    } finally {
      this.#newTokens = this.#newTokens.filter((other) => other !== token);
    }
  }

  reclaim(): void {
    if (this.#connection !== 'replaced') return;
    this.#holdsSeat = false;
    this.link.connect();
    this.#become('reconnecting', undefined);
  }

  end(cause: Refusal): void {
    if (this.#connection === 'closed') return;
    const reason = this.mirror.state?.kind === 'class' ? inClassWords(cause).toJSON() : cause;
    this.#flush();
    this.link.stop();
    this.moves.dropAll(reason);
    this.#commands.dropAll(reason);
    this.#become(reason.code === 'replaced' ? 'replaced' : 'closed', reason);
  }

  #handshake(): Handshake {
    const { code, token, remote } = this.credentials;
    // A seat that has been left or removed must not be made anew by a reconnect.
    const credentials = this.mirror.state ? { code, token, remote } : this.credentials;
    return { protocol: PROTOCOL_VERSION, ...credentials, device: this.#device, resume: this.#holdsSeat };
  }

  #isUrgent(): boolean {
    const racing = this.mirror.seat?.status === 'playing' && this.mirror.state?.round?.stage !== 'results';
    return racing || this.#connection !== 'connected';
  }

  #receive(message: ServerMessage): void {
    switch (message[0]) {
      case 'you':
        this.mirror.expect(message[1]);
        return;
      case 'refused':
        this.moves.refuse(message[1]);
        this.#flush();
        this.#notify();
        return;
      case 'state':
        this.mirror.replace(message[1]);
        this.#holdsSeat = true;
        break;
      case 'm':
      case 'update':
        if (this.mirror.advance(message[1], message[2])) break;
        this.link.drop();
        return;
      default:
        // A later server may send events that this client does not know.
        return;
    }
    this.moves.confirm(this.mirror.state?.round, this.mirror.seat, this.mirror.lastRound);
    this.#become('connected', undefined);
  }

  #lost(reason: Refusal | undefined): void {
    const passing = this.#ready ? [...PASSING, ...PASSING_ONCE_IN] : PASSING;
    this.moves.resendAll();
    this.#commands.resendAll();
    const isStranger = reason?.code === 'unknown-token' || reason?.code === 'not-host';
    const newToken = isStranger ? this.#newTokens.shift() : undefined;
    if (newToken) {
      this.credentials = { ...this.credentials, token: newToken };
      this.#become('reconnecting', undefined);
      return;
    }
    // A room that was there and is not has been deleted, though the word of it was missed.
    if (this.#ready && reason?.code === 'no-such-room') this.end(DELETED);
    else if (reason && !passing.includes(reason.code)) this.end(reason);
    else if (reason || this.#connection !== 'reconnecting') this.#become('reconnecting', reason);
  }

  #become(connection: Connection, problem: Refusal | undefined): void {
    this.#connection = connection;
    this.#problem = problem && this.mirror.state?.kind === 'class' ? inClassWords(problem).toJSON() : problem;
    this.#flush();
    this.#notify();
  }

  #flush(): void {
    if (this.#connection !== 'connected') return;
    if (!this.mirror.state?.paused) for (const message of this.moves.takeUnsent()) this.link.sendMoves(message);
    this.#commands.sendUnsent((command, onReply) => this.link.sendCommand(command, onReply));
  }

  #notify(): void {
    this.#ready = this.mirror.state !== undefined && this.link.clock.isSet;
    for (const listener of [...this.#listeners]) {
      try {
        if (this.#listeners.has(listener)) listener();
      } catch (error) {
        // A listener's fault is reported as its own, and fails neither the move that woke it nor other listeners.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
