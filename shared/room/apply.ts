// The only code that changes a room, live and when loading alike.
import { LIMITS } from '../limits.ts';
import { generateCode } from '../links/code.ts';
import type { Random } from '../random.ts';
import type { RoomKind } from '../view/state.ts';
import { DEFAULT_SETTINGS } from '../view/state.ts';
import { ACTIVITIES } from './activities/index.ts';
import type { Activity, ActivityDefinition } from './core/activity.ts';
import { LOBBY } from './core/activity.ts';
import { type AnyEvent, isRoomEvent, type RoomEvent, type StoredActivity } from './core/events.ts';
import { POLICIES } from './core/policy.ts';
import { CREATOR_ID, isGhostOfAnother, type Member, personOf, type Room } from './core/room.ts';
import { isOrdinaryMove } from './core/seat.ts';
import { isMatchEvent, loadMatch } from './match/match.ts';
import { newPerson } from './roster/admission.ts';
import { depart, restore } from './roster/departure.ts';

export interface NewRoom {
  readonly kind: RoomKind;
  readonly tokenHash: string;
  readonly name?: string;
  readonly language?: string;
}

/** A room with a fresh code, holding only its creator, who has yet to connect. */
export function createRoomState(newRoom: NewRoom, now: number, random: Random): Room {
  const policy = POLICIES[newRoom.kind];
  const room: Room = {
    code: generateCode(random),
    policy,
    version: 0,
    hostId: CREATOR_ID,
    waitingSince: now,
    locked: false,
    settings: DEFAULT_SETTINGS,
    asksRealNames: false,
    language: newRoom.language,
    members: new Map(),
    departed: new Map(),
    joinCount: 0,
    activity: loadActivity(LOBBY),
    activityNumber: 0,
    pausedAt: undefined,
    match: undefined,
    matchCount: 0,
    roundCount: 0,
    voteCount: 0,
    markedVoteCount: 0,
  };
  apply(room, newPerson(room, policy.hasTeacher ? 'teacher' : 'racer', newRoom, now, random));
  return room;
}

export function definitionOf(name: string): ActivityDefinition {
  const definition = ACTIVITIES.find((activity) => activity.name === name);
  if (!definition) throw new Error('There is no such activity.');
  return definition;
}

export function loadActivity(stored: StoredActivity): Activity {
  return definitionOf(stored.type).stored.parse(stored);
}

export function apply(room: Room, event: AnyEvent): void {
  room.version++;
  if (isRoomEvent(event)) {
    applyToRoom(room, event);
    room.activity.onRoomEvent(event);
  } else if (!isMatchEvent(event)) {
    room.activity.apply(event, room);
  }
  if (!isOrdinaryMove(event)) room.match?.follow(event, room);
}

function applyToRoom(room: Room, event: RoomEvent): void {
  switch (event.type) {
    case 'joined': {
      const { player: id, name, role, tokenHash, script, at } = event;
      const presence = { online: false, since: at };
      const fresh = { keys: [], ready: false, score: 0, votes: { cast: 0, right: 0 }, gaveRealName: false };
      room.members.set(id, { id, name, role, tokenHash, script, presence, ...fresh, left: false, removed: false });
      room.joinCount++;
      return;
    }
    case 'host-set':
      room.hostId = event.hostId;
      room.waitingSince = event.at;
      return;
    case 'lock-set':
      room.locked = event.locked;
      return;
    case 'configured':
      room.settings = event.settings;
      return;
    case 'real-names-asked':
      room.asksRealNames = event.asked;
      return;
    case 'title-set':
      room.title = event.title;
      return;
    case 'language-set':
      room.classLanguage = event.language;
      return;
    case 'paused':
      room.pausedAt = event.at;
      return;
    case 'resumed':
      room.pausedAt = undefined;
      return;
    case 'opened':
      room.activity = loadActivity(event.activity);
      room.activityNumber++;
      room.match = event.match && loadMatch(event.match);
      // Removed bots, and those who have left, are kept only until their round is put away.
      for (const { id, script } of room.departed.values()) if (script) room.departed.delete(id);
      for (const member of room.members.values()) {
        if (member.left || isGhostOfAnother(room.settings.puzzle, member)) depart(room, member);
      }
      return;
    default:
      applyToMember(room, personOf(room, event.player), event);
  }
}

function applyToMember(room: Room, member: Member, event: Extract<RoomEvent, { player: string }>): void {
  switch (event.type) {
    case 'connected':
      // Opening the room is a sign of life, but an automatic reconnect is not.
      if (event.device === undefined || event.device !== member.device) room.waitingSince = event.at;
      member.presence = { online: true, since: event.at };
      member.device = event.device;
      member.supports = event.supports;
      return;
    case 'disconnected':
      member.presence = { online: false, since: event.at };
      return;
    case 'commanded':
      if (event.key !== undefined) member.keys = [...member.keys, event.key].slice(-LIMITS.commandKeys);
      if (member.id === room.hostId) room.waitingSince = event.at;
      return;
    case 'renamed':
      member.name = event.name;
      return;
    case 'real-name-given':
      member.gaveRealName = true;
      member.realName = event.realName;
      return;
    case 'role-set':
      member.role = event.role;
      return;
    case 'ready-set':
      member.ready = event.ready;
      return;
    case 'token-replaced':
      member.tokenHash = event.tokenHash;
      return;
    case 'left':
      member.left = true;
      if (!room.activity.seats.has(member.id)) depart(room, member);
      return;
    case 'removed':
      member.removed = true;
      depart(room, member);
      return;
    case 'restored':
      restore(room, member);
      return;
  }
}
