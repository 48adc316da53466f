import type { Logger } from 'pino';
import type { LogsAnswer, LogsRequest, MoveRefusal, MovesMessage } from '../../shared/protocol/messages.ts';
import type { Random } from '../../shared/random.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { CountedRefusal } from '../../shared/room/core/command.ts';
import type { AnyEvent } from '../../shared/room/core/events.ts';
import { memberWithToken, type Room } from '../../shared/room/core/room.ts';
import { isOrdinaryMove } from '../../shared/room/core/seat.ts';
import { logsView } from '../../shared/room/core/view.ts';
import {
  authorise,
  decideCommand,
  decideDeadline,
  decideReload,
  decideViewerCommand,
  nextDeadline,
  type ParsedCommand,
} from '../../shared/room/decide.ts';
import { decideDisconnect, decideJoin, type JoinRequest } from '../../shared/room/roster/admission.ts';
import type { Clock } from '../clock.ts';
import { hashToken, newToken } from '../secrets.ts';
import type { Commit } from '../storage/commit.ts';
import type { Storage } from '../storage/storage.ts';
import type { Broadcast, Peer } from './feed.ts';
import { findReplay } from './history.ts';
import { Inbox } from './inbox.ts';
import { Peers } from './peers.ts';
import type { Recorder } from './recorder.ts';

export interface RoomServices {
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Logger;
  readonly broadcast: Broadcast;
  readonly storage: Storage;
}

/** Bots can have thousands of moves to catch up on, which must not hold up other rooms. */
const MOST_DUE_AT_ONCE = 100;
/** Of a hash. It need only tell a room's viewers apart. */
const VIEWER_ID_LENGTH = 8;

/**
 * A room in memory. Requests wait in its inbox for a tick, which decides them, stores the outcome, and only then
 * tells anyone. Nothing changes the room in between, so whatever is sent or read is stored.
 */
export class LiveRoom {
  /** May be ahead of what is stored: to show it to anyone, use `read`. */
  readonly room: Room;
  readonly #services: RoomServices;
  readonly #recorder: Recorder;
  readonly #peers: Peers;
  /** Every open connection, including those whose entry is still in the inbox. */
  readonly #connections = new Set<Peer>();
  readonly #inbox: Inbox;
  /** Cached, since every request asks for it. Undefined when it may have changed. */
  #knownDeadline: number | undefined;

  /** `wake` asks for a tick. */
  constructor(recorder: Recorder, savedAt: number, services: RoomServices, wake: () => void) {
    this.#services = services;
    this.#recorder = recorder;
    this.room = this.#recorder.room;
    this.#inbox = new Inbox(services.clock, wake, this.room.policy.reword);
    this.#peers = new Peers(this.room, services.broadcast);
    this.#record(decideReload(this.room, savedAt, services.clock.now()));
  }

  get connections(): number {
    return this.#connections.size;
  }

  get wantsTick(): boolean {
    return !this.#inbox.isEmpty;
  }

  /** When it next needs a tick although no one asks for anything. */
  get dueAt(): number {
    return Math.min(this.#peers.dueAt, this.#deadline);
  }

  get #deadline(): number {
    this.#knownDeadline ??= nextDeadline(this.room);
    return this.#knownDeadline;
  }

  /** A refusal closes the peer. */
  join(peer: Peer, request: JoinRequest): void {
    this.#admit(peer, (now) => {
      const { tokenHash, device } = request;
      const isSameDevice = device !== undefined && device === memberWithToken(this.room, tokenHash)?.device;
      this.#record(decideJoin(this.room, { ...request, supports: peer.supports }, now, this.#services.random));
      const member = memberWithToken(this.room, tokenHash);
      if (!member) throw new Error('Joining made no member.');
      this.#peers.addPlayer(peer, member.id, isSameDevice);
    });
  }

  /** With the hash of the host's token, the viewer can also give the host's commands. */
  watch(peer: Peer, tokenHash?: string, device: string = newToken()): void {
    this.#admit(peer, () => this.#peers.addViewer(peer, tokenHash, hashToken(device).slice(0, VIEWER_ID_LENGTH)));
  }

  exit(peer: Peer): void {
    if (!this.#connections.has(peer)) return;
    this.#inbox.add({
      decide: (now) => {
        this.#connections.delete(peer);
        const playerId = this.#peers.remove(peer);
        if (playerId !== undefined) this.#record(decideDisconnect(this.room, playerId, now));
      },
    });
  }

  move(peer: Peer, message: MovesMessage, arrivedAt: number, refuse: (refusal: MoveRefusal) => void): void {
    const { round: roundId, first, moves, attempt } = message;
    let number = first;
    this.#inbox.add({
      arrivedAt,
      decide: (now) => {
        const { room } = this;
        const playerId = this.#peers.playerOf(peer);
        for (const { 0: from, 1: to, 2: timeMs } of moves) {
          this.#record(room.activity.decideMove(room, playerId, { roundId, number, move: [from, to], timeMs }, now));
          number++;
        }
      },
      // When the room shuts, the client is told nothing of its moves, and sends them again once it is back.
      answer: (refusal) => refusal && !this.#inbox.isShut && refuse({ ...refusal.toJSON(), number, attempt }),
    });
  }

  /** Resolves when the command is in the inbox, so that a peer's requests keep their order. */
  async command(peer: Peer, command: ParsedCommand, reply: (refusal: RefusalError | undefined) => void): Promise<void> {
    let prepared: unknown;
    if (command.definition.prepare) {
      // Preparing can be costly, so the sender is checked first.
      const settings = await this.read((room) => authorise(command, room, this.#peers.senderOf(peer)) && room.settings);
      if (!settings) return reply(undefined);
      const { storage } = this.#services;
      const services = { settings, hashToken, findReplay: (id: string) => findReplay(storage, id, peer.supports) };
      prepared = await command.definition.prepare(command.fields, services);
    }
    this.#inbox.add({
      decide: (now) => {
        const viewerId = this.#peers.viewerIdOf(peer);
        const viewersEvents = viewerId && decideViewerCommand(command, this.room, viewerId);
        // A crowd that all ask at once is not hurried, and is told at its usual pace.
        if (viewersEvents) return this.#record(viewersEvents);
        const sender = this.#peers.senderOf(peer);
        const context = { room: this.room, sender, supports: peer.supports, now, random: this.#services.random };
        try {
          this.#record(decideCommand(command, context, prepared), peer, sender.id);
        } catch (error) {
          if (error instanceof CountedRefusal) this.#record(error.events);
          throw error;
        } finally {
          this.#peers.hurry(peer);
        }
      },
      answer: (refusal) => !this.#inbox.isShut && reply(refusal),
    });
  }

  /** It is answered after the tick's news has gone out, so a log is never behind the moves that the peer has been sent. */
  logs(peer: Peer, { during, players }: LogsRequest, reply: (look: () => LogsAnswer) => void): void {
    const look = (): LogsAnswer => {
      if (during !== this.room.activityNumber) throw new RefusalError('stale', 'That round has been put away.');
      return logsView(this.room, this.#peers.seatHeldBy(peer), peer.supports, players);
    };
    this.#inbox.add({ decide: () => {}, answer: () => !this.#inbox.isShut && reply(look) });
  }

  /** Looks at the room at a moment when all of it is stored. */
  read<Result>(look: (room: Room) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      let result: Result;
      this.#inbox.add({
        decide: () => {
          result = look(this.room);
        },
        answer: (refusal) => (refusal ? reject(refusal) : resolve(result)),
      });
    });
  }

  /** The first half of a tick. If it throws, the room is no longer to be trusted. */
  decideInbox(now: number): Commit | undefined {
    this.#inbox.decideSome((arrivedAt) => this.#catchUp(arrivedAt));
    // No deadline may overtake a request that arrived before it.
    if (this.#inbox.isEmpty) this.#catchUp(now);
    this.#record(this.room.activity.decideViewers(this.#peers.viewerCount));
    return this.#recorder.takeCommit();
  }

  /** The second half, once the commit is stored. */
  publish(now: number): void {
    this.#peers.serve(now);
    this.#inbox.answerAll();
    this.#peers.closeDismissed();
  }

  /** Sends everyone away without a word of what was decided since the last commit. */
  shut(reason: RefusalError): void {
    this.#inbox.shut(reason);
    for (const peer of this.#connections) peer.close(this.room.policy.reword(reason));
    this.#connections.clear();
  }

  #admit(peer: Peer, decide: (now: number) => void): void {
    this.#connections.add(peer);
    this.#inbox.add({ decide, answer: (refusal) => refusal && peer.close(refusal) });
  }

  #catchUp(now: number): void {
    for (let count = 0; count < MOST_DUE_AT_ONCE && this.#deadline <= now; count++) {
      this.#record(decideDeadline(this.room, now, this.#services.random));
      this.#knownDeadline = undefined;
    }
  }

  #record(events: readonly AnyEvent[], sender?: Peer, senderId?: string): void {
    for (const event of events) {
      this.#peers.note(event, sender);
      this.#recorder.record(event, senderId);
      if (!isOrdinaryMove(event)) this.#knownDeadline = undefined;
    }
  }
}
