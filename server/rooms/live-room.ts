import type { Logger } from 'pino';
import type { MoveRefusal, MovesMessage } from '../../shared/protocol/messages.ts';
import type { Random } from '../../shared/random.ts';
import { inClassWords, type RefusalError } from '../../shared/refusals.ts';
import type { Command, JoinRequest } from '../../shared/room/commands.ts';
import { decideDue, decideReopen, nextDeadline } from '../../shared/room/deadlines.ts';
import { authorise, decide } from '../../shared/room/decide.ts';
import type { RoomEvent } from '../../shared/room/events.ts';
import { decideMove } from '../../shared/room/race/moves.ts';
import type { Moment, RoomModel } from '../../shared/room/room.ts';
import { decideDisconnect, decideJoin } from '../../shared/room/roster/presence.ts';
import type { Clock } from '../clock.ts';
import { hashToken } from '../secrets.ts';
import type { Commit } from '../storage/commit.ts';
import type { StoredRoom } from '../storage/journal.ts';
import type { Storage } from '../storage/storage.ts';
import { Admissions } from './admissions.ts';
import { Audience } from './audience.ts';
import { needsGroundwork, prepareForCommand, sameSize } from './groundwork.ts';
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
  readonly #word = (refusal: RefusalError): RefusalError =>
    this.room.kind === 'class' ? inClassWords(refusal) : refusal;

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
    this.#admit(peer, (now) => {
      const moment = { now, random: this.#services.random };
      if (request) this.#admissions.seat(peer, request, () => this.#record(decideJoin(this.room, request, moment)));
      else this.#admissions.admitViewer(peer);
    });
  }

  #admit(peer: Peer, decide: (now: number) => void): void {
    this.#peers.add(peer);
    this.#inbox.add({ decide, answer: (refusal) => refusal && peer.close(this.#word(refusal)) });
  }

  /** Watches, with the host's say. */
  enterAsRemote(peer: Peer, tokenHash: string): void {
    this.#admit(peer, () => this.#admissions.admitRemote(peer, tokenHash));
  }

  exit(peer: Peer): void {
    if (!this.#peers.has(peer)) return;
    this.#inbox.add({
      decide: (now) => {
        const playerId = this.#audience.playerOf(peer);
        this.#peers.delete(peer);
        this.#admissions.forget(peer);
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
      answer: (refusal) =>
        refusal && !this.#inbox.isShut && refuse({ ...this.#word(refusal).toJSON(), number, attempt }),
    });
  }

  /** Resolves when the command is in the inbox, so that a peer's requests keep their order. */
  async command(peer: Peer, command: Command, reply: (refusal: RefusalError | undefined) => void): Promise<void> {
    const answer = (refusal: RefusalError | undefined): void => {
      if (!this.#inbox.isShut) reply(refusal && this.#word(refusal));
    };
    if (!needsGroundwork(command)) {
      const found = command.type === 'replace-token' ? { tokenHash: hashToken(command.token) } : {};
      this.#inbox.add({ decide: (now) => this.#decide(peer, command, { now, ...found }), answer });
      return;
    }
    // Another device can change the settings while a table is built, and then it is the wrong table.
    for (let isDecided = false; !isDecided; ) {
      // Only the host may cost the server a table.
      const settings = await this.read((room) => {
        authorise(room, this.#admissions.commanderOf(peer), command);
        return room.settings;
      });
      const found = await prepareForCommand(settings, command, this.#services.storage);
      isDecided = await new Promise((resolve) => {
        let isOutdated = false;
        this.#inbox.add({
          decide: (now) => {
            isOutdated = !sameSize(settings, this.room.settings);
            if (!isOutdated) this.#decide(peer, command, { now, ...found });
          },
          answer: (refusal) => {
            if (!isOutdated) answer(refusal);
            resolve(!isOutdated);
          },
        });
      });
    }
  }

  #decide(peer: Peer, command: Command, moment: Omit<Moment, 'random'>): void {
    const playerId = this.#admissions.commanderOf(peer);
    const events = decide(this.room, playerId, command, { ...moment, random: this.#services.random });
    this.#record(events);
    if (events.some(({ type }) => type === 'token-replaced')) this.#admissions.revoke(playerId, peer);
    this.#audience.hurry(peer);
  }

  /** Looks at the room at a moment when all of it is stored. */
  read<Result>(look: (room: RoomModel) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      let result: Result;
      this.#inbox.add({
        decide: () => {
          result = look(this.room);
        },
        answer: (refusal) => (refusal ? reject(this.#word(refusal)) : resolve(result)),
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
    this.#admissions.closeDismissed(this.#word);
  }

  /** Sends everyone away without a word of what was decided since the last commit. */
  shut(reason: RefusalError): void {
    this.#inbox.shut(reason);
    for (const peer of this.#peers) peer.close(this.#word(reason));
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
