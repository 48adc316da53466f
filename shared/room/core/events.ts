// What can happen to a room, whatever its activity. Events record outcomes, so replaying them needs no solver or clock.
import { z } from 'zod';
import { event, features, language, ms, player, role, script, settings } from './stored-values.ts';

/** Its activity's definition reads the rest. */
export const storedActivity = z.looseObject({ type: z.string() });

/** The match reads it. */
export const storedPlan = z.looseObject({});

export const roomEvent = z.discriminatedUnion('type', [
  event('joined', {
    player,
    name: z.string(),
    role,
    tokenHash: z.string().optional(),
    script: script.optional(),
    at: ms,
  }),
  event('connected', { player, device: z.string().optional(), supports: features.optional(), at: ms }),
  event('disconnected', { player, at: ms }),
  // A command was accepted. Its own events follow.
  event('commanded', { player, key: z.string().optional(), at: ms }),
  event('renamed', { player, name: z.string() }),
  // The name is taken out as the event is stored, and kept in a table of its own.
  event('real-name-given', { player, realName: z.string().optional() }),
  event('role-set', { player, role }),
  event('ready-set', { player, ready: z.boolean() }),
  event('token-replaced', { player, tokenHash: z.string() }),
  event('left', { player }),
  event('removed', { player }),
  event('restored', { player }),
  event('host-set', { hostId: player, at: ms }),
  event('lock-set', { locked: z.boolean() }),
  event('configured', { settings }),
  event('real-names-asked', { asked: z.boolean() }),
  event('title-set', { title: z.string().optional() }),
  event('language-set', { language: language.optional() }),
  event('paused', { at: ms }),
  event('resumed', { afterMs: ms }),
  // Unless it brings the match along, that is put away.
  event('opened', { activity: storedActivity, match: storedPlan.optional() }),
]);

export type RoomEvent = z.infer<typeof roomEvent>;
export type StoredPlan = z.infer<typeof storedPlan>;
export type StoredActivity = z.infer<typeof storedActivity>;

/** An event of the room's, or of its activity's. */
export interface AnyEvent {
  readonly type: string;
  /** Whom it is about. Unless it changes the activity's `resyncKey`, it must change no other player's view. */
  readonly player?: string | undefined;
}

const ROOM_EVENT_TYPES = new Set<string>(roomEvent.options.map(({ shape }) => shape.type.value));

export function isRoomEvent(event: AnyEvent): event is RoomEvent {
  return ROOM_EVENT_TYPES.has(event.type);
}
