import type { Commit } from '../../server/storage/commit.ts';
import { parseRoom } from '../../shared/room/stored/stored.ts';
import type { FakeTime } from './time.ts';

/** The journal in memory. It is slow at times, and can fail before a write or, like a lost connection, after it. */
export class FakeStore {
  readonly rooms = new Map();
  readonly rounds = new Map();
  readonly #time: FakeTime;
  failure: 'none' | 'next-write' | 'next-answer' | 'everything' = 'none';

  constructor(time: FakeTime) {
    this.#time = time;
  }

  /** All that is stored of the room, as text. */
  textOf(code: string) {
    const { snapshot, tail } = this.rooms.get(code);
    return snapshot + tail.join();
  }

  modelOf(code: string) {
    const { snapshot, tail, version, realNames } = this.rooms.get(code);
    const { room } = parseRoom(snapshot, tail, version);
    for (const [id, name] of realNames)
      Object.assign(room.members.get(id) ?? room.departed.get(id) ?? {}, { realName: name });
    return room;
  }

  /** `clock` is one server's, and stops when that is killed. */
  journalFor(clock) {
    const query =
      (work) =>
      async (...args) => {
        await new Promise((resolve) => clock.after(this.#time.pick([0, 0, 1, 5, 40]), resolve));
        if (this.failure === 'everything') throw new Error('injected');
        const result = work(...args);
        await new Promise((resolve) => clock.after(this.#time.pick([0, 0, 1, 5]), resolve));
        return result;
      };
    return {
      probe: query(() => {}),
      close: async () => {},
      create: query((code, creator, { text }, savedAt) => {
        this.rooms.set(code, {
          creator,
          snapshot: text,
          tail: [],
          stored: 1,
          realNames: new Map(),
          savedAt,
        });
        return code;
      }),
      load: query((code) => {
        const room = this.rooms.get(code);
        const realNames = Array.from(room.realNames, ([player, name]) => ({ player, name }));
        return { ...room, tail: [...room.tail], realNames };
      }),
      round: query((id) => {
        const round = this.rounds.get(id);
        return round && { record: round.record, parts: round.parts, amendments: [] };
      }),
      commit: query((commits, now) => this.#commit(commits, now)),
    };
  }

  #commit(commits: Commit[], savedAt: number) {
    const { failure } = this;
    this.failure = 'none';
    // Only PostgreSQL can lose the answer to a commit, and its journal has this unique key.
    const isRepeat = ({ code, version, change }: Commit) =>
      'events' in change && this.rooms.get(code).version === version;
    if (failure === 'next-write' || commits.some(isRepeat)) throw new Error('injected');
    for (const { code, version, change, rounds, roundParts = [], realNames } of commits) {
      const room = this.rooms.get(code);
      if ('events' in change) Object.assign(room, { tail: [...room.tail, change.events], version });
      else Object.assign(room, { snapshot: change.snapshot.text, tail: [], version: undefined });
      Object.assign(room, { stored: version, savedAt });
      for (const [player, name] of realNames) room.realNames.set(player, name);
      for (const round of rounds) this.rounds.set(round.id, { code, ...round, parts: [] });
      for (const { round, players } of roundParts) this.rounds.get(round).parts.push(players());
    }
    if (failure === 'next-answer') throw new Error('injected');
    return new Set();
  }
}
