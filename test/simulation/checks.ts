// What must hold whatever happens. The rules of who may see what are taken from the manual, not from the server's code.
import { deepStrictEqual } from 'node:assert';
import type { Room } from '../../client/sdk/index.ts';
import { hashToken } from '../../server/secrets.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { apply } from '../../shared/room/apply.ts';
import { byKeyAlone } from '../../shared/room/core/command.ts';
import { supporting } from '../../shared/room/core/policy.ts';
import { audienceOf, viewOf, youView } from '../../shared/room/core/view.ts';
import { decideCommand, type ParsedCommand } from '../../shared/room/decide.ts';
import { formatEvents, formatSnapshot, parseRoom, parseRoundRecord } from '../../shared/room/stored/stored.ts';
import type { Feature } from '../../shared/view/features.ts';
import { overTheWire } from '../support/model.ts';
import type { FakeStore } from './store.ts';

export const REAL_NAME = 'Real Name';

/** What a lean client holds, with the true log in place of its recent moves if they are that log's end. */
function withWholeLog(player, wholeLog: string | undefined) {
  if (!player.seat?.position) return player;
  const { recent, lastMoveMs: _lastMoveMs, ...seat } = player.seat;
  const isTrue =
    recent &&
    wholeLog
      ?.split(' ')
      .slice(recent.moves - (seat.earlierMoves ?? 0))
      .join(' ') === recent.log;
  return { ...player, seat: isTrue ? { ...seat, log: wholeLog } : seat };
}

export class Checks {
  readonly faults: string[] = [];
  /** The commands that had an effect, and the activities that were seen. */
  readonly covered = new Set<string>();
  /** Everything that the server sent. */
  readonly transcript: string[] = [];
  readonly teacherTokens = new Set<string>();
  readonly supports = new WeakMap<Room, readonly Feature[]>();
  readonly #store: FakeStore;
  /** The moves that each round's players were told had counted, by number. */
  readonly #confirmed = new Map<string, Map<number, string>>();

  constructor(store: FakeStore) {
    this.#store = store;
  }

  fail(fault: string) {
    this.faults.push(fault);
  }

  #same(actual, expected, claim: string) {
    try {
      deepStrictEqual(overTheWire(actual), overTheWire(expected));
    } catch (error) {
      this.fail(`${claim}\n${error.message}`);
    }
  }

  /** Each message as it leaves the server. */
  sent({ code, token, remote, supports }, [event, first, asked, command], text: string) {
    this.transcript.push(
      `${performance.now()} ms, ${code}, to ${token?.slice(0, 4)}${remote ? ' (remote)' : ''}: ${text}`,
    );
    if ((event === 'state' || event === 'update') && first.version > this.#store.rooms.get(code).stored) {
      this.fail(`A version was told before it was stored: ${text}`);
    }
    if (event === 'answer' && asked === 'command' && first.ok && token) {
      const stored = this.#store.textOf(code);
      // The keys of someone who has left go with them.
      const isLost = !stored.includes(`"${command.key}"`) && stored.includes(hashToken(token));
      if (isLost) this.fail(`${command.type} was confirmed, and is not stored.`);
    }
    if (supports?.includes('lean') && event !== 'answer' && /"log":"[^"]/.test(text))
      this.fail(`A lean client was sent a log: ${text}`);
    if (event === 'answer' && asked === 'logs' && first.ok && first.logs.length > 0) this.covered.add('logs');
    if (/tokenHash|"device"|"keys"/.test(text)) this.fail(`A secret was sent: ${text}`);
    const isDesk = this.teacherTokens.has(token) && !remote;
    if (!isDesk && text.includes(REAL_NAME)) this.fail(`A real name was sent: ${text}`);
  }

  /** Each state that a client comes to hold. */
  saw(client: Room) {
    const { state, playerId } = client;
    const supports = this.supports.get(client);
    if (!supports.includes('shapes') && JSON.stringify(state).includes('"target"')) this.fail('A shape was misread.');
    if (state.relay && !supports.includes('relay')) this.fail('A relay was misread.');
    if ((state.run?.vote?.caller || state.run?.vote?.talking) && !supports.includes('relay'))
      this.fail('A vote was misread.');
    if (state.class && !playerId && state.relay?.teams.some(({ board }) => board.trouble))
      this.fail('A projector saw a mistake.');
    for (const { seat } of state.players) {
      if (seat?.start) this.covered.add('head-starts');
      if (seat?.start && seat.position && !supports.includes('head-starts')) this.fail('A head start was misread.');
    }
    this.covered.add(state.activity);
    const others = state.players.filter(({ id }) => id !== playerId);
    if (state.blanks && !supports.includes('blanks')) this.fail('The blanks were misread.');
    if (playerId !== state.hostId && others.some(({ written }) => written)) this.fail("Another's answer was seen.");
    if (state.assignment) {
      const isDesk = state.class && playerId === state.hostId;
      if (!supports.includes('assignments')) this.fail('An assignment was misread.');
      if (others.some(({ seat, work }) => seat || (work && !isDesk))) this.fail("Another's work was seen.");
      if (!state.round && JSON.stringify(state.assignment).includes('"start"')) this.fail('A task was seen too soon.');
    }
    if (state.removed && playerId !== state.hostId) this.fail('A guest was told who was removed.');
    if (!state.class) {
      const own = state.players.find(({ id }) => id === playerId)?.seat;
      const isRacing = own?.status === 'playing' && state.round.stage !== 'results';
      if (isRacing && others.some(({ seat }) => seat?.position || seat?.log || seat?.movesLeft))
        this.fail("A racer saw a rival's board.");
    } else if (playerId !== state.hostId) {
      const { leaders, shownId, removed } = state.class;
      const isOver = state.round?.stage === 'results';
      const watchesFinal = state.match?.finalists?.every((finalist) => finalist.playerId !== playerId);
      for (const { id, seat, score, ballot, gaveRealName } of others) {
        const mayShowBoard =
          leaders.includes(id) && (isOver || watchesFinal)
            ? true
            : id === shownId && (isOver || state.activity !== 'race' || state.round.winBy === 'time');
        const isLeaked =
          seat && ((!leaders.includes(id) && (id !== shownId || seat.rank)) || (seat.position && !mayShowBoard));
        if (isLeaked || score !== undefined || ballot || gaveRealName)
          this.fail(`A class saw too much of pupil ${id}.`);
      }
      const named = state.match?.standings.filter((standing) => standing.playerId !== playerId) ?? [];
      if (named.some(({ points }) => points === 0)) this.fail('A class saw who has no points.');
      if (removed || (state.run?.vote?.split && !state.run.vote.answer))
        this.fail("A class saw what is the teacher's.");
    }
  }

  confirmed(roundId: string, playerId: string, number: number, move: string) {
    const key = `${roundId} ${playerId}`;
    this.#confirmed.set(key, (this.#confirmed.get(key) ?? new Map()).set(number, move));
  }

  /** The same command, which checks as it is decided that sending it twice equals sending it once. */
  watched(command: ParsedCommand): ParsedCommand {
    const { definition, fields, key } = command;
    const decide = (_, context, prepared) => {
      if (this.#store.textOf(context.room.code).includes(`"${key}"`)) this.fail(`${fields.type} was decided again.`);
      const events = definition.decide(fields, context, prepared);
      if (events.length > 0) this.covered.add(fields.type);
      // Released clients send no key, so a command must bear repeating without one, unless it says that it cannot.
      if (events.length > 0 && definition.repeat !== byKeyAlone) this.#repeat(command, context, prepared, events);
      return events;
    };
    const decideForViewer = (_, room, viewerId) => {
      const events = definition.decideForViewer(fields, room, viewerId);
      if (events.length === 0) return events;
      this.covered.add(`a viewer's ${fields.type}`);
      const after = parseRoom(formatSnapshot(room), [formatEvents(events)], undefined).room;
      if (definition.decideForViewer(fields, after, viewerId).length > 0)
        this.fail(`${fields.type} twice is not once.`);
      return events;
    };
    return {
      ...command,
      definition: { ...definition, decide, ...(definition.decideForViewer && { decideForViewer }) },
    };
  }

  #repeat(command: ParsedCommand, context, prepared, events) {
    const { room } = parseRoom(formatSnapshot(context.room), [formatEvents(events)], undefined);
    const sender = room.members.get(context.sender.id);
    if (!sender || sender.left) return;
    const outcome = () => ({ ...JSON.parse(formatSnapshot(room)), version: 0, waitingSince: 0 });
    const once = outcome();
    try {
      for (const event of decideCommand({ ...command, key: undefined }, { ...context, room, sender }, prepared))
        apply(room, event);
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      this.fail(`${command.fields.type} was refused when repeated: ${error.code}`);
    }
    if (JSON.stringify(outcome()) !== JSON.stringify(once))
      this.#same(outcome(), once, `${command.fields.type} twice is not once.`);
  }

  /** Once all is quiet, everyone holds what is stored, and that has every move that was confirmed. */
  agree(clients: readonly Room[]) {
    const models = new Map([...this.#store.rooms.keys()].map((code) => [code, this.#store.modelOf(code)]));
    for (const client of clients) {
      const { code, state, playerId, unconfirmed } = client;
      const model = models.get(code);
      const isLean = this.supports.get(client).includes('lean');
      const others = this.supports.get(client).filter((feature) => feature !== 'lean');
      const audience = supporting(audienceOf(model, playerId), others, false);
      const { players, ...header } = overTheWire(viewOf(model, audience));
      const you = playerId && overTheWire(youView(model, audience, model.members.get(playerId)));
      const { playerId: _id, lastRound: _lastRound, removed, standing, round, ...own } = you || {};
      if (round) header.round = round;
      if (standing) {
        const rest = header.match.standings.filter((other) => other.playerId !== playerId);
        header.match.standings = [...rest, standing].sort((a, b) => a.rank - b.rank);
      }
      const isLeanPupil = isLean && state.class && playerId && playerId !== state.hostId;
      const expected = players
        .filter(({ id, seat }) => !isLeanPupil || id === playerId || seat || id === state.class.shownId)
        .map((player) => (player.id === playerId ? { ...player, ...own } : player));
      const held = state.players.map((player, index) =>
        isLean ? withWholeLog(player, expected[index]?.seat?.log) : player,
      );
      // A client is not told of a version in which it can see no change.
      this.#same(
        { ...state, version: 0, players: held },
        { ...header, version: 0, removed, players: expected },
        `Player ${playerId} disagrees.`,
      );
      if (unconfirmed && !state.paused) this.fail('A move was neither confirmed nor refused.');
    }

    const filed = Array.from(this.#store.rounds.values(), ({ code, record, parts }) => ({
      code,
      ...parseRoundRecord(record, parts),
    }));
    const unfiled = [...models].flatMap(([code, model]) =>
      model.activity.unfiled(model).map((open) => ({ code, ...open })),
    );
    const stored = new Map<string, string[]>();
    for (const record of [...filed, ...unfiled]) {
      for (const { id, seat, tryCount } of record.players) {
        stored.set(
          `${record.task ? `${record.code} ${record.number} ${tryCount}` : record.id} ${id}`,
          (seat.tries ?? [seat]).flatMap(({ log }) => log.match(/[A-J]{2}/g) ?? []),
        );
      }
    }
    for (const [key, moves] of this.#confirmed) {
      for (const [number, move] of moves) {
        if (stored.get(key)?.[number - 1] !== move) this.fail(`Move ${number} of ${key} was confirmed, and is lost.`);
      }
    }
  }
}
