import { type Handshake, PROTOCOL_VERSION, type ServerMessage } from '../../shared/protocol/messages.ts';
import type { Move } from '../../shared/puzzle/puzzle.ts';
import { inClassWords, MOVE_REFUSALS, type Refusal, type RefusalCode, RefusalError } from '../../shared/refusals.ts';
import type { Command } from '../../shared/room/decide.ts';
import type { Feature } from '../../shared/view/features.ts';
import { ConfirmedState } from './confirmed-state.ts';
import { ServerConnection } from './connection.ts';
import { type Credentials, createToken } from './credentials.ts';
import { PendingCommands } from './pending-commands.ts';
import { PendingMoves, type UnconfirmedMoves } from './pending-moves.ts';
import { TEMPORARY_REFUSALS } from './retry.ts';
import { WantedLogs } from './wanted-logs.ts';

/**
 * `reconnecting` mends itself, and moves and commands wait for it. `replaced` means that another tab or device has the
 * seat, until `reclaim()`. `closed` is final.
 */
export type Connection = 'connected' | 'reconnecting' | 'replaced' | 'closed';

export interface SessionOptions {
  /** How long a command may wait for its reply before it rejects and is never sent again. Unless given, for ever. */
  readonly commandTimeoutMs?: number;
  /** The newer features that this program understands. With `lean`, a seat that has moved comes without its `log`, and a pupil's `players` lists only a few. */
  readonly supports?: readonly Feature[];
}

/** Refusals after which the client connects again. */
const TEMPORARY: readonly RefusalCode[] = [...TEMPORARY_REFUSALS, 'internal', 'too-fast', 'superseded'];
/** These are retried for someone who was already in the room, and final for a newcomer. */
const TEMPORARY_ONCE_IN: readonly RefusalCode[] = ['server-full', 'too-many-codes'];

/** Between requests for logs, which must stay within the limit on commands. */
const LOGS_GAP_MS = 50;

const DELETED: Refusal = { code: 'room-deleted', message: 'This room has been deleted.' };

/** One visit to a room, over any number of connections. Each connect gets a whole state, and resends what that lacks. */
export class Session {
  readonly base: URL;
  credentials: Credentials;
  readonly confirmed = new ConfirmedState();
  readonly moves = new PendingMoves();
  readonly server: ServerConnection;
  readonly supports: readonly Feature[] | undefined;
  /** Called as each part of a large state arrives. */
  onPart: (() => void) | undefined;
  readonly #commands: PendingCommands;
  readonly #logs = new WantedLogs();
  readonly #device = createToken();
  readonly #listeners = new Set<() => void>();
  #connection: Connection = 'reconnecting';
  #problem: Refusal | undefined;
  /** Once set, a reconnect yields to any other device that has taken the seat meanwhile. */
  #holdsSeat = false;
  #ready = false;
  /** Commands that open an activity, and have had no reply. */
  #openings = 0;
  /** Replacements that have had no reply, so that any of them may be the token now. */
  #newTokens: string[] = [];

  constructor(base: URL, credentials: Credentials, options: SessionOptions) {
    this.base = base;
    this.#commands = new PendingCommands(options.commandTimeoutMs);
    this.supports = options.supports;
    this.credentials = credentials;
    this.server = new ServerConnection(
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
    this.server.connect();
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

  /** The activity's number, unless another has been asked for: a program need not await `present` before `playback`. */
  get settledActivity(): number | undefined {
    return this.#openings > 0 ? undefined : this.confirmed.state?.activityNumber;
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  move(move: Move): Promise<void> {
    if (this.ending) throw this.ending;
    if (this.confirmed.state?.paused) throw RefusalError.from(MOVE_REFUSALS.paused);
    const confirmed = this.moves.add(move, this.server.clock.now());
    // Moves made in one go travel in one message.
    queueMicrotask(() => this.#flush());
    this.#notify();
    return confirmed;
  }

  restore(unconfirmed: UnconfirmedMoves): void {
    this.moves.restore(unconfirmed);
    this.#flush();
  }

  /** Every command names the activity that it was meant for. Its definition says whether that matters. */
  async command(command: Command): Promise<void> {
    if (this.ending) throw this.ending;
    const replied = this.#commands.add({ during: this.confirmed.state?.activityNumber, ...command });
    this.#flush();
    return replied;
  }

  async open(command: Command): Promise<void> {
    this.#openings++;
    await this.command(command).finally(() => this.#openings--);
  }

  async fetchLogs(during: number, players: readonly string[], signal: AbortSignal | undefined): Promise<void> {
    if (this.ending) throw this.ending;
    const fetched = this.#logs.add({ during, players }, signal);
    this.#flush();
    return fetched;
  }

  async replaceToken(token: string): Promise<void> {
    this.#newTokens.push(token);
    // If this fails the token stays a candidate, since a command that timed out may have got through.
    await this.command({ type: 'replace-token', token });
    this.credentials = { ...this.credentials, token };
    this.#newTokens = this.#newTokens.filter((other) => other !== token);
  }

  reclaim(): void {
    if (this.#connection !== 'replaced') return;
    this.#holdsSeat = false;
    this.server.connect();
    this.#become('reconnecting', undefined);
  }

  end(cause: Refusal): void {
    if (this.#connection === 'closed') return;
    const reason = this.confirmed.state?.kind === 'class' ? inClassWords(cause).toJSON() : cause;
    this.#flush();
    this.server.stop();
    this.moves.dropAll(reason);
    this.#commands.dropAll(reason);
    this.#logs.dropAll(reason);
    this.#become(reason.code === 'replaced' ? 'replaced' : 'closed', reason);
  }

  #handshake(): Handshake {
    const { code, token, remote } = this.credentials;
    // A seat that has been left or removed must not be made anew by a reconnect.
    const credentials = this.confirmed.state ? { code, token, remote } : this.credentials;
    const abilities = { protocol: PROTOCOL_VERSION, supports: this.supports, parts: true };
    return { ...abilities, ...credentials, device: this.#device, resume: this.#holdsSeat };
  }

  #isUrgent(): boolean {
    const racing = this.confirmed.seat?.status === 'playing' && this.confirmed.state?.round?.stage !== 'results';
    return racing || this.#connection !== 'connected';
  }

  #receive(message: ServerMessage): void {
    switch (message[0]) {
      case 'you':
        this.confirmed.expect(message[1]);
        return;
      case 'part':
        this.confirmed.expectPlayers(message[1]);
        this.onPart?.();
        return;
      case 'refused':
        this.moves.refuse(message[1]);
        this.#flush();
        this.#notify();
        return;
      case 'state':
        this.confirmed.replace(message[1]);
        this.#holdsSeat = true;
        break;
      case 'm':
      case 'update':
        if (this.confirmed.advance(message[1], message[2])) break;
        this.server.drop();
        return;
      default:
        // A later server may send events that this client does not know.
        return;
    }
    this.moves.confirm(this.confirmed.state?.round, this.confirmed.seat, this.confirmed.lastRound);
    this.#become('connected', undefined);
  }

  #lost(reason: Refusal | undefined): void {
    const temporary = this.#ready ? [...TEMPORARY, ...TEMPORARY_ONCE_IN] : TEMPORARY;
    this.moves.resendAll();
    this.#commands.resendAll();
    this.#logs.allowNext();
    this.confirmed.expectNothing();
    const isStranger = reason?.code === 'unknown-token' || reason?.code === 'not-host';
    const newToken = isStranger ? this.#newTokens.shift() : undefined;
    if (newToken) {
      this.credentials = { ...this.credentials, token: newToken };
      this.#become('reconnecting', undefined);
      return;
    }
    // A room that was there and is not has been deleted, though the word of it was missed.
    if (this.#ready && reason?.code === 'no-such-room') this.end(DELETED);
    else if (reason && !temporary.includes(reason.code)) this.end(reason);
    else if (reason || this.#connection !== 'reconnecting') this.#become('reconnecting', reason);
  }

  #become(connection: Connection, problem: Refusal | undefined): void {
    this.#connection = connection;
    this.#problem = problem && this.confirmed.state?.kind === 'class' ? inClassWords(problem).toJSON() : problem;
    this.#flush();
    this.#notify();
  }

  #flush(): void {
    if (this.#connection !== 'connected') return;
    if (!this.confirmed.state?.paused) for (const message of this.moves.takeUnsent()) this.server.sendMoves(message);
    this.#commands.sendUnsent((command, onReply) => this.server.sendCommand(command, onReply));
    this.#askForLogs();
  }

  #askForLogs(): void {
    const request = this.confirmed.state && this.#logs.next(this.confirmed.state);
    if (!request) return;
    this.server.askForLogs(request, (reply) => {
      this.#logs.answer(request, reply);
      if (reply.ok && request.during === this.confirmed.state?.activityNumber) this.confirmed.addLogs(reply.logs);
      this.#flush();
      this.#notify();
      setTimeout(() => {
        this.#logs.allowNext();
        this.#flush();
      }, LOGS_GAP_MS);
    });
  }

  #notify(): void {
    this.#ready = this.confirmed.state !== undefined && this.server.clock.isSet;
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
