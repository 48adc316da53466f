// Rooms and rounds to and from their stored text. Whatever is read is upgraded to today's format, and validated.
import { z } from 'zod';
import { formatLoggedMove, parseLoggedMove } from '../../view/move-log.ts';
import { apply, definitionOf, loadActivity } from '../apply.ts';
import { type AnyEvent, isRoomEvent, roomEvent, storedActivity, storedPlan } from '../core/events.ts';
import { POLICIES } from '../core/policy.ts';
import { type RoundRecord, roundRecord } from '../core/record.ts';
import { type Member, type Room, storedMember } from '../core/room.ts';
import { isMove, type Moved } from '../core/seat.ts';
import { count, language, ms, player, roomKind, settings } from '../core/stored-values.ts';
import { isMatchEvent, loadMatch, matchEvent } from '../match/match.ts';
import { type RawRoom, UPGRADES, type Upgrade } from './upgrades.ts';

export const FORMAT: number = UPGRADES.length + 1;

export const snapshot = z.object({
  format: z.literal(FORMAT),
  code: z.string(),
  kind: roomKind,
  version: count,
  hostId: player,
  waitingSince: ms,
  locked: z.boolean(),
  settings,
  asksRealNames: z.boolean(),
  title: z.string().optional(),
  language: language.optional(),
  classLanguage: language.optional(),
  // The first release checks no format. Without `members` at the top it fails to load this, and so cannot spoil it.
  roster: z.object({ members: z.array(storedMember), departed: z.array(storedMember) }),
  joinCount: count,
  activity: storedActivity,
  activityNumber: count,
  match: storedPlan.optional(),
  matchCount: count,
  pausedAt: ms.optional(),
  roundCount: count,
  voteCount: count,
  markedVoteCount: count,
});

/** Its message names a place in the record, and never quotes one, so it is safe to log. */
export class DamagedRecord extends Error {
  override readonly name = 'DamagedRecord';
}

/** Written by a later release, as during a cluster's upgrade. */
export class NewerFormat extends Error {}

export function formatSnapshot({ policy, members, departed, activity, match, ...rest }: Room): string {
  const withoutRealNames = (people: Room['members']): Member[] =>
    Array.from(people.values(), ({ realName: _realName, ...person }) => person);
  const roster = { members: withoutRealNames(members), departed: withoutRealNames(departed) };
  const stored: z.infer<typeof snapshot> = {
    format: FORMAT,
    kind: policy.kind,
    ...rest,
    roster,
    activity: activity.save(),
    match: match?.save(),
  };
  return JSON.stringify(stored);
}

/** A JSON array. Nearly all events are moves, so each of those is only a string: its player, and its entry in a log. */
export function formatEvents(events: readonly AnyEvent[]): string {
  let text = '';
  for (const event of events) {
    text += text === '' ? '[' : ',';
    text += isMove(event) ? `"${event.player} ${formatLoggedMove(event)}"` : JSON.stringify(event, withoutRealName);
  }
  return `${text}]`;
}

function withoutRealName(key: string, value: unknown): unknown {
  return key === 'realName' ? undefined : value;
}

export interface ParsedRoom {
  readonly room: Room;
  readonly isOlder: boolean;
}

/** Each is about ten milliseconds of work. */
const STEP = { bytes: 256 * 1024, events: 2000 };

/** `version` is what the last batch of events was stored with, which shows whether any are missing. */
export function parseRoom(text: string, tail: readonly string[], version: number | undefined): ParsedRoom {
  const steps = stepsOfParsing(text, tail, version);
  for (;;) {
    const { done, value } = reading(() => steps.next());
    if (done) return value;
  }
}

/** The same, but a large room awaits `giveWay` between the steps of its reading. */
export async function parseRoomInSteps(
  text: string,
  tail: readonly string[],
  version: number | undefined,
  giveWay: () => Promise<void>,
): Promise<ParsedRoom> {
  const steps = stepsOfParsing(text, tail, version);
  for (;;) {
    const { done, value } = reading(() => steps.next());
    if (done) return value;
    await giveWay();
  }
}

function* stepsOfParsing(
  text: string,
  tail: readonly string[],
  version: number | undefined,
): Generator<void, ParsedRoom> {
  const isLarge = text.length > STEP.bytes;
  if (isLarge) yield;
  const stored: RawRoom = {
    snapshot: JSON.parse(text),
    events: tail.flatMap((batch) => anyList.parse(JSON.parse(batch))),
  };
  if (isLarge) yield;
  const upgrades = upgradesFor(stored.snapshot);
  const raw = upgrades.reduce((older, upgrade) => upgrade.room(older), stored);
  const valid = snapshot.parse(raw.snapshot);
  if (isLarge) yield;
  const room = roomFrom(valid);
  const lastVersion = room.version + stored.events.length;
  if (lastVersion !== (version ?? lastVersion)) throw new DamagedRecord('Some of its events are missing.');
  for (const [index, event] of raw.events.entries()) {
    if (index % STEP.events === 0 && (isLarge || index > 0)) yield;
    apply(room, parseEvent(event, room));
  }
  if (isLarge) yield;
  room.version = lastVersion;
  return { room, isOlder: upgrades.length > 0 };
}

function roomFrom({ format: _format, kind, roster, activity, match, ...rest }: z.infer<typeof snapshot>): Room {
  const byId = (people: readonly Member[]): Room['members'] => new Map(people.map((person) => [person.id, person]));
  const [members, departed] = [byId(roster.members), byId(roster.departed)];
  // The spread comes last, since V8 gives each object that opens with one a hidden class of its own.
  return {
    policy: POLICIES[kind],
    members,
    departed,
    activity: loadActivity(activity),
    match: match && loadMatch(match),
    ...rest,
  };
}

const storedMove = z.string().regex(/^\d+ [A-J]{2}\d+:\d+$/);
const anyList = z.array(z.unknown());
const anyEvent = z.object({ type: z.string() });

function parseEvent(stored: unknown, { activity }: Room): AnyEvent | Moved {
  if (typeof stored !== 'string') {
    const event = anyEvent.parse(stored);
    if (isMatchEvent(event)) return matchEvent.parse(stored);
    return (isRoomEvent(event) ? roomEvent : definitionOf(activity.name).events).parse(stored);
  }
  const [player = '', logged = ''] = storedMove.parse(stored).split(' ');
  return { type: 'moved', player, ...parseLoggedMove(logged) };
}

export function formatRoundRecord(record: RoundRecord): string {
  return JSON.stringify({ format: FORMAT, ...record });
}

const withPlayers = z.looseObject({ players: z.array(z.unknown()) });

export function parseRoundRecord(text: string, parts: readonly string[] = []): RoundRecord {
  return reading(() => {
    const head = withPlayers.parse(JSON.parse(text));
    const stored: unknown = { ...head, players: head.players.concat(...parts.map((part) => JSON.parse(part))) };
    return roundRecord.parse(upgradesFor(stored).reduce((older, upgrade) => upgrade.record(older), stored));
  });
}

/** Of a snapshot or a batch of events, without the cost of parsing it. */
export function mentionsToken(stored: string, tokenHash: string): boolean {
  return stored.includes(`"tokenHash":${JSON.stringify(tokenHash)}`);
}

const formatMark = z.object({ format: z.int().positive().default(1) });

function upgradesFor(stored: unknown): readonly Upgrade[] {
  const { format } = formatMark.parse(stored);
  if (format > FORMAT) throw new NewerFormat();
  return UPGRADES.slice(format - 1);
}

/** Other errors can quote the record, and so a name. */
function reading<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof NewerFormat || error instanceof DamagedRecord) throw error;
    if (error instanceof z.ZodError) throw new DamagedRecord(`It is invalid at "${error.issues[0]?.path.join('.')}".`);
    throw new DamagedRecord(error instanceof SyntaxError ? 'It is not JSON.' : 'Its parts do not fit together.');
  }
}
