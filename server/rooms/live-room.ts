import type { Logger } from 'pino';
import type { MoveRefusal, MovesMessage } from '../../shared/protocol/messages.ts';
import type { Random } from '../../shared/random.ts';
import type { RefusalError } from '../../shared/refusals.ts';
import type { Command, JoinRequest } from '../../shared/room/commands.ts';
import { decideDue, decideReopen, nextDeadline } from '../../shared/room/deadlines.ts';
import { authorise, decide } from '../../shared/room/decide.ts';
import type { RoomEvent } from '../../shared/room/events.ts';
import { decideMove } from '../../shared/room/race/moves.ts';
import type { RoomModel } from '../../shared/room/room.ts';
import { decideDisconnect, decideJoin } from '../../shared/room/roster/presence.ts';
import type { Clock } from '../clock.ts';
import type { Commit } from '../storage/commit.ts';
import type { StoredRoom } from '../storage/journal.ts';
import type { Storage } from '../storage/storage.ts';
import { Admissions } from './admissions.ts';
import { Audience } from './audience.ts';
import { needsGroundwork, prepareForCommand } from './groundwork.ts';
import { Inbox } from './inbox.ts';
import type { Broadcast, Peer } from './peer.ts';
import { Recorder } from './recorder.ts';

export interface RoomServices {
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Logger;
  readonly broadcast: Broadcast;
  readonly storage: Storage;
}

/** Bots can have thousands of moves to catch up on, which must not hold up other rooms. */
const MOST_DUE_AT_ONCE = 100;

/**
 * A room in memory. Requests wait in its inbox for a tick, which decides them, stores the outcome, and only then
 * tells anyone. Nothing changes the room in between, so whatever is sent or read is stored.
 */
export class LiveRoom {
  readonly #services: RoomServices;
  readonly #recorder: Recorder;
  readonly #audience: Audience;
  /** From asking to enter until leaving, so it also holds those still in the inbox. */
  readonly #peers = new Set<Peer>();
  readonly #admissions: Admissions;
  readonly #inbox: Inbox;

  /** Every request asks for it, and most are moves that leave it as it was. Undefined when it may have changed. */
  #knownDeadline: number | undefined;

  /** `wake` asks for a tick. */
  constructor(stored: StoredRoom, services: RoomServices, wake: () => void) {
    this.#services = services;
    this.#inbox = new Inbox(services.clock, wake);
    this.#recorder = new Recorder(stored);
    this.#audience = new Audience(this.room, services.broadcast);
    this.#admissions = new Admissions(this.room, this.#audience);
    this.#record(decideReopen(this.room, stored.savedAt, services.clock.now()));
  }

  /** May be ahead of what is stored: to show it to anyone, use `read`. */
  get room(): RoomModel {
    return this.#recorder.room;
  }

  get connections(): number {
    return this.#peers.size;
  }

  get wantsTick(): boolean {
    return !this.#inbox.isEmpty;
  }

  /** When it next needs a tick although no one asks for anything. */
  get dueAt(): number {
    return Math.min(this.#audience.dueAt, this.#deadline);
  }

  get #deadline(): number {
    this.#knownDeadline ??= nextDeadline(this.room);
    return this.#knownDeadline;
  }

  /** Takes a seat, or without a request, watches. A refusal closes the peer. */
  enter(peer: Peer, request: JoinRequest | undefined): void {
    this.#peers.add(peer);
    this.#inbox.add({
      decide: (now) => {
        const moment = { now, random: this.#services.random };
        if (request) this.#admissions.seat(peer, request, () => this.#record(decideJoin(this.room, request, moment)));
        else this.#admissions.admitViewer(peer);
      },
      answer: (refusal) => refusal && peer.close(refusal),
    });
  }

  /** Watches, with the host's say. */
  enterAsRemote(peer: Peer, tokenHash: string): void {
    this.#admissions.allowCommands(peer, tokenHash);
    this.enter(peer, undefined);
  }

  exit(peer: Peer): void {
    if (!this.#peers.has(peer)) return;
    this.#inbox.add({
      decide: (now) => {
        const playerId = this.#audience.playerOf(peer);
        this.#peers.delete(peer);
        this.#audience.remove(peer);
        if (playerId !== undefined) this.#record(decideDisconnect(this.room, playerId, now));
      },
    });
  }

  move(
    peer: Peer,
    { round, first, moves, attempt }: MovesMessage,
    arrivedAt: number,
    refuse: (refusal: MoveRefusal) => void,
  ): void {
    let number = first;
    this.#inbox.add({
      arrivedAt,
      decide: (now) => {
        const playerId = this.#admissions.playerOf(peer);
        for (const { 0: from, 1: to, 2: timeMs } of moves) {
          this.#record(decideMove(this.room, playerId, { roundId: round, number, move: [from, to], timeMs }, now));
          number++;
        }
      },
      // A shut room has refused nothing: the client sends its moves again when it is back.
      answer: (refusal) => refusal && !this.#inbox.isShut && refuse({ ...refusal.toJSON(), number, attempt }),
    });
  }

  /** Resolves when the command is in the inbox, so that a peer's requests keep their order. */
  async command(peer: Peer, command: Command, reply: (refusal: RefusalError | undefined) => void): Promise<void> {
    let found = {};
    if (needsGroundwork(command)) {
      // Only the host may cost the server a table, and it is the table of the settings as they will by then be.
      await this.read((room) => authorise(room, this.#admissions.commanderOf(peer), command));
      found = await prepareForCommand(this.room, command, this.#services.storage);
    }
    this.#inbox.add({
      decide: (now) => {
        this.#record(
          decide(this.room, this.#admissions.commanderOf(peer), command, {
            now,
            random: this.#services.random,
            ...found,
          }),
        );
        this.#audience.hurry(peer);
      },
      answer: (refusal) => !this.#inbox.isShut && reply(refusal),
    });
  }

  /** Looks at the room at a moment when all of it is stored. */
  read<Result>(look: (room: RoomModel) => Result): Promise<Result> {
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
    return this.#recorder.takeCommit();
  }

  /** The second half, once the commit is stored. */
  publish(now: number): void {
    this.#audience.serve(now);
    this.#inbox.answerAll();
    this.#admissions.closeDismissed();
  }

  /** Sends everyone away without a word of what was decided since the last commit. */
  shut(reason: RefusalError): void {
    this.#inbox.shut(reason);
    for (const peer of this.#peers) peer.close(reason);
    this.#peers.clear();
  }

  #catchUp(now: number): void {
    for (let count = 0; count < MOST_DUE_AT_ONCE && this.#deadline <= now; count++) {
      const due = decideDue(this.room, now);
      if (!due) return;
      this.#knownDeadline = undefined;
      this.#record([due]);
    }
  }

  #record(events: readonly RoomEvent[]): void {
    for (const event of events) {
      this.#audience.note(event);
      this.#recorder.record(event);
      if (event.type !== 'moved' || event.movesLeft === 0) this.#knownDeadline = undefined;
      this.#admissions.note(event);
    }
  }
}
