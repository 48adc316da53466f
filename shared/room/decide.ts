// Commands, deadlines and reloading, as events. A refusal is thrown, and nothing here changes a room.
import { z } from 'zod';
import { parseMessage, sentKey } from '../protocol/schemas.ts';
import type { Random } from '../random.ts';
import { ACTIVITIES } from './activities/index.ts';
import type { CommandDefinition, Context } from './core/command.ts';
import type { AnyEvent, RoomEvent } from './core/events.ts';
import { type Member, pendingHandover, type Room } from './core/room.ts';
import { MATCH_COMMANDS } from './match/commands.ts';
import { decideDisconnect } from './roster/admission.ts';
import { HOST_COMMANDS } from './roster/host-commands.ts';
import { MEMBER_COMMANDS } from './roster/member-commands.ts';

const COMMANDS = [
  ...MEMBER_COMMANDS,
  ...HOST_COMMANDS,
  ...MATCH_COMMANDS,
  ...ACTIVITIES.flatMap(({ commands }) => [...commands]),
];

export const COMMAND_DEFINITIONS: ReadonlyMap<string, CommandDefinition> = new Map(
  COMMANDS.map((definition) => [definition.schema.shape.type.value, definition]),
);

const envelope = z.object({
  type: z.enum([...COMMAND_DEFINITIONS.keys()]),
  /** Any text of the sender's. A second command with the same key does nothing. */
  key: sentKey,
  /** The `activityNumber` that the sender saw. Without it, the command is for whatever is going on. */
  during: z.int().optional(),
});

/** Any command, as a client sends it. */
export type Command = z.input<(typeof COMMANDS)[number]['schema']> & Omit<z.input<typeof envelope>, 'type'>;

export interface ParsedCommand {
  readonly definition: CommandDefinition;
  readonly fields: { readonly type: string };
  readonly key?: string;
  readonly during?: number;
}

export function parseCommand(sent: unknown): ParsedCommand {
  const { type, key, during } = parseMessage(envelope, sent, 'command');
  const definition = COMMAND_DEFINITIONS.get(type);
  if (!definition) throw new Error('The envelope let an unknown command through.');
  return { definition, fields: parseMessage(definition.schema, sent, 'command'), key, during };
}

/** Throws unless the sender may give it. False if they already have, by its key. */
export function authorise({ definition, key }: ParsedCommand, room: Room, sender: Member): boolean {
  if (key !== undefined && sender.keys.includes(key)) return false;
  definition.from(room, sender);
  return true;
}

export function decideCommand(command: ParsedCommand, context: Context, prepared?: unknown): readonly AnyEvent[] {
  const { room, sender, now } = context;
  const { definition, fields, key, during = room.activityNumber } = command;
  if (!authorise(command, room, sender)) return [];
  const events = definition.repeat(room, during, fields) ? [] : definition.decide(fields, context, prepared);
  // Even a command that changed nothing has its key kept, since by the time it is sent again it might.
  if (key === undefined && (events.length === 0 || sender.id !== room.hostId)) return events;
  const commanded: RoomEvent = { type: 'commanded', player: sender.id, key, at: now };
  return [commanded, ...events];
}

/** Undefined unless the command is one that a viewer may send. */
export function decideViewerCommand(
  command: ParsedCommand,
  room: Room,
  viewerId: string,
): readonly AnyEvent[] | undefined {
  const { definition, fields, during = room.activityNumber } = command;
  if (!definition.decideForViewer) return undefined;
  return definition.repeat(room, during, fields) ? [] : definition.decideForViewer(fields, room, viewerId);
}

const NEVER = Number.POSITIVE_INFINITY;

/** When something will next happen without anyone asking. Infinity if nothing will. */
export function nextDeadline(room: Room): number {
  return Math.min(deadlineOf(room, room.activity), deadlineOf(room, room.match), pendingHandover(room)?.at ?? NEVER);
}

/** One thing that is due by `now`. Applying it may bring on another. */
export function decideDeadline(room: Room, now: number, random: Random): AnyEvent[] {
  for (const part of [room.activity, room.match]) {
    if (part && deadlineOf(room, part) <= now) return part.decideDeadline(room, now, random);
  }
  const handover = pendingHandover(room);
  if (!handover || handover.at > now) return [];
  const passed: RoomEvent = { type: 'host-set', hostId: handover.to, at: now };
  return [passed];
}

function deadlineOf(room: Room, part: Room['activity'] | Room['match']): number {
  return room.pausedAt === undefined ? (part?.deadline(room) ?? NEVER) : NEVER;
}

/** A room just loaded has no connections. If it was stored with some, it was the server that went away. */
export function decideReload(room: Room, savedAt: number, now: number): AnyEvent[] {
  const dropped = [...room.members.keys()].flatMap((id) => decideDisconnect(room, id, now));
  return [...room.activity.decideReload(savedAt, dropped.length > 0, now), ...dropped];
}
