// A relay: teams act the recursion out. Each holder of a call moves one disk, and asks teammates for the rest.

import { z } from 'zod';
import { TIMING } from '../../../limits.ts';
import type { Puzzle } from '../../../puzzle/puzzle.ts';
import { leaderOf, type RelayState, type TeamBoard, type TeamState } from '../../../view/relay.ts';
import { roomNow } from '../../../view/state.ts';
import { Activity } from '../../core/activity.ts';
import type { RoomEvent } from '../../core/events.ts';
import type { Audience } from '../../core/policy.ts';
import { addTallies, isAvailable, type Room } from '../../core/room.ts';
import { count, event, ms, player, puzzle } from '../../core/stored-values.ts';
import { storedTeam, Team, wrongChoice } from './team.ts';

export const storedRelay = z.object({
  type: z.literal('relay'),
  towers: z.tuple([puzzle], puzzle),
  teams: z.array(storedTeam),
  stopped: z.boolean(),
});

// `by` is who chose. It is not called `player`, since these events change no one's own entry.
export const relayEvent = z.discriminatedUnion('type', [
  event('team-joined', { team: count, member: player }),
  event('tower-begun', { team: count, holder: player, at: ms }),
  event('choice-played', { team: count, by: player, helper: player.optional(), at: ms }),
  event('choice-refused', { team: count, by: player, wrong: wrongChoice, choice: z.string(), at: ms }),
  event('call-passed', { team: count, holder: player, at: ms }),
  event('turns-renewed', { at: ms }),
  event('relay-stopped', {}),
]);

export type StoredRelay = z.infer<typeof storedRelay>;
export type RelayEvent = z.infer<typeof relayEvent>;

/** With more, telling every phone of every team's move would be most of the server's work. */
const MOST_TEAMS_FOLLOWED = 8;
/** So many wrong choices each give their maker more time. Without a limit, guessing could hold a team up for ever. */
const MOST_RENEWALS = 3;
const NEVER = Number.POSITIVE_INFINITY;

export class Relay extends Activity {
  readonly name = 'relay';
  readonly teams: readonly Team[];
  readonly #towers: StoredRelay['towers'];
  /** By player. */
  readonly #teamIndexes = new Map<string, number>();
  #stopped: boolean;

  constructor({ towers, teams, stopped }: StoredRelay) {
    super();
    this.#stopped = stopped;
    this.#towers = towers;
    this.teams = teams.map((team) => new Team(team, towers[team.tower] ?? towers[0]));
    for (const [index, { members }] of teams.entries())
      for (const { player } of members) this.#teamIndexes.set(player, index);
  }

  override get puzzle(): Puzzle {
    return this.#towers[0];
  }

  override get feature(): 'relay' {
    return 'relay';
  }

  get isOver(): boolean {
    return this.#stopped || this.teams.every(({ state }) => state.rank);
  }

  save(): StoredRelay {
    return { type: 'relay', towers: this.#towers, teams: this.teams.map(({ state }) => state), stopped: this.#stopped };
  }

  teamIndexOf(player: string | undefined): number | undefined {
    return player === undefined ? undefined : this.#teamIndexes.get(player);
  }

  override apply(event: RelayEvent, room: Room): void {
    if (event.type === 'relay-stopped') {
      this.#stopped = true;
      return;
    }
    if (event.type === 'turns-renewed') {
      for (const { state } of this.teams) state.since = roomNow(room, event.at);
      return;
    }
    const team = this.teams[event.team];
    if (!team) throw new Error('The journal holds an event of no team.');
    const { state } = team;
    if (event.type === 'team-joined') {
      team.join(event.member);
      this.#teamIndexes.set(event.member, event.team);
      return;
    }
    const { trouble } = state;
    if (event.type !== 'choice-refused' || (trouble?.count ?? 0) < MOST_RENEWALS) state.since = event.at;
    state.trouble = undefined;
    if ('by' in event && !trouble) tally(room, event.by, { choices: 1, right: Number(event.type === 'choice-played') });
    switch (event.type) {
      case 'tower-begun': {
        const index = this.#nextTower(team);
        team.begin(index, this.#towers[index] ?? this.puzzle, event.holder);
        tally(room, event.holder, { calls: 1 });
        return;
      }
      case 'choice-played':
        team.advance(event.helper);
        tally(room, event.helper, { calls: 1 });
        if (state.stack.length > 0 || this.#nextTower(team) < this.#towers.length) return;
        state.rank = this.teams.filter((other) => other.state.rank).length + 1;
        return;
      case 'choice-refused':
        state.trouble = { count: trouble ? trouble.count + 1 : 1, last: event.wrong, choice: event.choice };
        return;
      case 'call-passed':
        team.pass(event.holder);
        tally(room, event.holder, { calls: 1 });
        return;
    }
  }

  override onRoomEvent(event: RoomEvent): void {
    if (event.type === 'resumed') for (const { state } of this.teams) state.since += event.afterMs;
  }

  override audience(usual: Audience, player: string | undefined): Audience {
    const group = this.teamIndexOf(player);
    return group === undefined ? usual : { ...usual, group };
  }

  override view(room: Room, audience: Audience): { relay: RelayState } {
    const { group, seesScores } = audience;
    const over = this.isOver;
    // Names are most of a message, so they go only where a tree is drawn: a lone team's wall, and each screen's ending.
    const isOneWall = this.teams.length === 1 && (group === undefined || seesScores);
    const hasEnded = over || this.teams[group ?? -1]?.state.rank !== undefined;
    const named = isOneWall || hasEnded ? (group ?? leaderOf(this.teams.map(({ state }) => state))) : undefined;
    const teams = this.teams.map((team, index): TeamState => {
      const { moves, movesAtLastTower, rank } = team.state;
      const isShown = (group ?? index) === index;
      const isFollowed = isShown || this.teams.length <= MOST_TEAMS_FOLLOWED;
      const board = isShown ? this.#board(team, room, audience, index === named) : undefined;
      return { moves: isFollowed ? moves : movesAtLastTower, finished: rank !== undefined, rank, board };
    });
    return { relay: { towers: this.#towers, teams, over, team: group } };
  }

  /** A latecomer joins the unfinished team that has the fewest people here. */
  override decideArrival(room: Room, member: string): RelayEvent[] {
    if (this.#teamIndexes.has(member)) return [];
    const sizes = this.teams.map(
      ({ state }) =>
        state.members.filter(({ player }) => isHere(room, player)).length + (state.rank ? room.members.size : 0),
    );
    return [{ type: 'team-joined', team: sizes.indexOf(Math.min(...sizes)), member }];
  }

  /** No one was idle while the room was away. */
  override decideReload(_savedAt: number, _wasInUse: boolean, now: number): RelayEvent[] {
    return this.isOver ? [] : [{ type: 'turns-renewed', at: now }];
  }

  override deadline(room: Room): number {
    return this.#stopped ? NEVER : Math.min(...this.teams.map((team) => this.#dueAt(team, room)));
  }

  override decideDeadline(room: Room, now: number): RelayEvent[] {
    return this.teams.flatMap((each, team): RelayEvent[] => {
      const holder = this.#dueAt(each, room) <= now ? each.nextHolder((player) => isHere(room, player)) : undefined;
      return holder === undefined
        ? []
        : [{ type: each.holder === undefined ? 'tower-begun' : 'call-passed', team, holder, at: now }];
    });
  }

  /** When the team's next tower begins, or its call passes on. Either needs someone to take it. */
  #dueAt(team: Team, room: Room): number {
    const { holder, state } = team;
    if (state.rank || !state.members.some(({ player }) => player !== holder && isHere(room, player))) return NEVER;
    if (holder === undefined) return state.holders.length === 0 ? 0 : state.since + TIMING.relay.betweenTowers;
    const idleAt = state.since + TIMING.relay.idle;
    if (isHere(room, holder)) return idleAt;
    const presence = room.members.get(holder)?.presence;
    return presence && !presence.online ? Math.min(idleAt, presence.since + TIMING.relay.offline) : 0;
  }

  #nextTower({ state }: Team): number {
    return state.holders.length === 0 ? state.tower : state.tower + 1;
  }

  #board(
    { state }: Team,
    { members }: Room,
    { group, seesScores, seesSecrets }: Audience,
    drawsTree: boolean,
  ): TeamBoard {
    const { tower, position, holders, turn, since, trouble } = state;
    const nameOf = (player: string): string => members.get(player)?.name ?? '';
    const stack = state.stack.map(({ number, ...call }) => {
      const playerId = holders[number] ?? '';
      return { ...call, playerId, name: nameOf(playerId) };
    });
    const isProjector = group === undefined && !seesScores;
    return {
      tower,
      position,
      stack,
      turn,
      since,
      names: drawsTree ? holders.map(nameOf) : undefined,
      trouble: trouble && !isProjector ? { count: trouble.count, last: trouble.last } : undefined,
      members: seesSecrets ? state.members.map(({ player }) => player) : undefined,
    };
  }
}

export function isHere({ members }: Room, player: string): boolean {
  const member = members.get(player);
  return member !== undefined && isAvailable(member, 'relay');
}

/** For the report: the calls that they were given, their turns to choose, and those right first time. */
function tally({ members }: Room, player: string | undefined, { calls = 0, choices = 0, right = 0 }): void {
  const member = player === undefined ? undefined : members.get(player);
  if (member) addTallies(member, 'relay', { calls, choices, right });
}
