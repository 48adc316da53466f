import type { Socket } from 'socket.io-client';
import { LIMITS, TIMING } from '../../shared/limits.ts';
import type {
  Handshake,
  LogsAnswer,
  LogsRequest,
  MovesMessage,
  Reply,
  ServerMessage,
} from '../../shared/protocol/messages.ts';
import { formatMovesMessage } from '../../shared/protocol/move-codec.ts';
import type { Refusal } from '../../shared/refusals.ts';
import type { Command } from '../../shared/room/decide.ts';
import { type Destination, dial } from './dial.ts';
import { ServerClock } from './server-clock.ts';
import { Watchdog, type Watched } from './watchdog.ts';

export interface ConnectionOwner extends Pick<Watched, 'isUrgent' | 'oldestRequest'> {
  handshake(): Handshake;

  receive(message: ServerMessage): void;
  clockSet(): void;
  /** The link will try again by itself, unless this stops it. */
  lost(reason: Refusal | undefined): void;
}

const PROBE_TIMEOUT_MS = 1500;
const LONGEST_DELAY_MS = 600;
const MOST_DOUBLINGS = 4;

/** Keeps one socket to the server alive. socket.io does not retry after a refusal, so all retries are made here. */
export class ServerConnection {
  readonly clock = new ServerClock();
  readonly #destination: Destination;
  readonly #owner: ConnectionOwner;
  #socket: Socket | undefined;
  #watchdog: Watchdog | undefined;
  /** Ends the present wait, dial or connection. Undefined while stopped. */
  #cancel: (() => void) | undefined;
  #failures = 0;
  /** Connections given up on in a row. Each doubles the patience, in case the link is only slow. */
  #timeouts = 0;
  /** How long an awaited answer of logs can take to come, with no sign of it meanwhile. */
  #logsMs = 0;

  constructor(destination: Destination, owner: ConnectionOwner) {
    this.#destination = destination;
    this.#owner = owner;
  }

  /** Drops whatever there is, and dials now. */
  connect(): void {
    this.stop();
    this.#cancel = dial(this.#destination, {
      pingAtOnce: this.#timeouts > 0,
      onOpen: (socket) => this.#adopt(socket),
      onFail: () => this.drop(),
    });
  }

  /** Drops whatever there is, and dials soon. */
  drop(reason?: Refusal): void {
    this.stop();
    const delayMs = Math.min(LONGEST_DELAY_MS, 100 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    const timer = setTimeout(() => this.connect(), delayMs);
    this.#cancel = (): void => clearTimeout(timer);
    this.#owner.lost(reason);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  check(): void {
    this.#timeouts = 0;
    if (this.#watchdog) this.#watchdog.probeNow();
    else if (this.#cancel) this.connect();
  }

  sendMoves(message: MovesMessage): void {
    this.#socket?.emit('moves', ...formatMovesMessage(message));
  }

  sendCommand(command: Command, onReply: (reply: Reply) => void): void {
    this.#socket?.emit('command', command, onReply);
  }

  askForLogs(request: LogsRequest, onReply: (reply: Reply<LogsAnswer>) => void): void {
    this.#logsMs = LIMITS.logBytesPerAnswer / TIMING.slowestBytesPerMs;
    this.#socket?.emit('logs', request, (reply: Reply<LogsAnswer>) => {
      this.#logsMs = 0;
      onReply(reply);
    });
  }

  #adopt(socket: Socket): void {
    const watchdog = new Watchdog({
      isUrgent: this.#owner.isUrgent,
      oldestRequest: this.#owner.oldestRequest,
      timeoutMs: () =>
        (PROBE_TIMEOUT_MS + 2 * this.clock.roundTripMs) * 2 ** Math.min(this.#timeouts, MOST_DOUBLINGS) + this.#logsMs,
      probe: () => this.#askTime(socket, watchdog),
      giveUp: () => {
        this.#timeouts++;
        this.drop();
      },
    });
    this.#socket = socket;
    this.#watchdog = watchdog;
    this.#logsMs = 0;
    this.#cancel = (): void => {
      this.#socket = undefined;
      this.#watchdog = undefined;
      watchdog.stop();
      socket.off().offAny().disconnect();
    };

    socket.on('disconnect', () => this.drop());
    socket.on('connect_error', () => this.drop());
    socket.io.engine.on('data', (text) => watchdog.heard(String(text).length));
    socket.onAny((...message: ServerMessage) => {
      if (message[0] === 'state') this.#failures = 0;
      if (message[0] === 'closed') this.drop(message[1]);
      else this.#owner.receive(message);
    });
    socket.auth = { ...this.#owner.handshake() };
    socket.connect();
    // The watchdog waits from now, but a question that queued for the handshake would misjudge the clock.
    socket.on('connect', () => watchdog.probeNow());
    watchdog.probeNow();
  }

  #askTime(socket: Socket, watchdog: Watchdog): void {
    if (!socket.connected) return;
    const answered = this.clock.measure();
    socket.emit('time', (serverTime: unknown) => {
      watchdog.probeAnswered();
      if (typeof serverTime !== 'number') return;
      answered(serverTime);
      if (this.#failures === 0) this.#timeouts = 0;
      this.#owner.clockSet();
    });
  }
}
