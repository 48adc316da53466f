// A command is defined once: its schema, who may send it, what makes a repeat harmless, and its decision.
import type { z } from 'zod';
import { type PuzzleOptions, samePuzzle } from '../../puzzle/puzzle.ts';
import type { Random } from '../../random.ts';
import { type Refusal, RefusalError } from '../../refusals.ts';
import type { Feature } from '../../view/features.ts';
import type { Replay } from '../../view/replay.ts';
import type { RoomState, Settings } from '../../view/state.ts';
import type { AnyEvent } from './events.ts';
import type { Member, Room } from './room.ts';
import { checkedPuzzle } from './settings.ts';

type CommandSchema = z.ZodObject<{ type: z.ZodLiteral<string> }>;

export interface CommandDefinition<Schema extends CommandSchema = CommandSchema, Prepared = unknown> {
  readonly schema: Schema;
  readonly from: Permission;
  /** Whether it is a repeat or a late arrival, and so does nothing. A command's `key` is checked before this. */
  repeat(room: Room, during: number, command: z.infer<Schema>): boolean;
  /** Fetches or builds what the decision needs, since a decision cannot wait. */
  prepare?(command: z.infer<Schema>, services: Services): Promise<Prepared>;
  /** Returns events or throws a refusal, and changes nothing. */
  decide(command: z.infer<Schema>, context: Context, prepared: Prepared): readonly AnyEvent[];
  /** For the few that someone on the watch link may send too. No key is kept, so it must bear repeating. */
  decideForViewer?(command: z.infer<Schema>, room: Room, viewerId: string): readonly AnyEvent[];
}

export interface Context {
  readonly room: Room;
  readonly sender: Member;
  /** The features of the connection that it came by. */
  readonly supports?: readonly Feature[];
  readonly now: number;
  readonly random: Random;
}

export interface Services {
  /** As they were when the command arrived. */
  readonly settings: Settings;
  hashToken(token: string): string;
  /** As anyone with its link sees it. */
  findReplay(roundId: string): Promise<Replay>;
}

/** A refusal that leaves a trace: its events are stored, though the command's key is not. */
export class CountedRefusal extends RefusalError {
  readonly events: readonly AnyEvent[];

  constructor({ code, message, params }: Refusal, events: readonly AnyEvent[]) {
    super(code, message, params);
    this.events = events;
  }
}

export function defineCommand<Schema extends CommandSchema, Prepared = undefined>(
  definition: CommandDefinition<Schema, Prepared>,
): CommandDefinition<Schema, Prepared> {
  return definition;
}

// Who may send it.

/** Throws unless the sender may. */
export type Permission = (room: Room, sender: Member) => void;

export const anyMember: Permission = () => {};

export const anyoneInClass: Permission = ({ policy }) => {
  if (!policy.hasTeacher) throw new RefusalError('not-allowed', 'That can be done only in a class.');
};

/** `action` completes "Only the host can". */
export function host(action: string): Permission {
  return (room, sender) => {
    if (sender.id !== room.hostId) throw new RefusalError('not-host', `Only the host can ${action}.`);
  };
}

export function teacher(action: string): Permission {
  return (room, sender) => {
    host(action)(room, sender);
    anyoneInClass(room, sender);
  };
}

// What makes a repeat harmless. `during` is the number of the activity that the sender saw.

/** It names what should be so, and does nothing if that is so already. */
export function statesOutcome(): boolean {
  return false;
}

/** It does something new each time, so nothing but its `key` can tell a repeat. */
export function byKeyAlone(): boolean {
  return false;
}

export function sameActivity(room: Room, during: number): boolean {
  return during !== room.activityNumber;
}

/** It has already opened its activity, or else the room has moved on and it is refused. */
export function opens(
  name: RoomState['activity'],
): (room: Room, during: number, command: { type: string; puzzle?: PuzzleOptions }) => boolean {
  return ({ activity, activityNumber }, during, command) => {
    if (during === activityNumber) return false;
    const isNext = during + 1 === activityNumber && activity.name === name;
    if (isNext && (!command.puzzle || samePuzzle(checkedPuzzle(command.puzzle), activity.puzzle))) return true;
    throw new RefusalError('stale', 'The room has moved on since you asked. Try again.');
  };
}
