// What members do for themselves.
import { z } from 'zod';
import { sentToken } from '../../protocol/schemas.ts';
import { RefusalError } from '../../refusals.ts';
import { hostStalledAt } from '../../view/hosting.ts';
import { anyMember, anyoneInClass, defineCommand, sameActivity, statesOutcome } from '../core/command.ts';
import type { AnyEvent, RoomEvent } from '../core/events.ts';
import { CREATOR_ID, everyoneIn, type Member, type Room } from '../core/room.ts';
import { audienceOf, viewOf } from '../core/view.ts';
import { decideArrival, mayChooseName, namesIn } from './admission.ts';
import { distinctName, requireName } from './names.ts';

export function decideRename(room: Room, member: Member, typed: string): RoomEvent[] {
  const name = distinctName(requireName(typed), namesIn(room, member));
  return name === member.name ? [] : [{ type: 'renamed', player: member.id, name }];
}

export function decideToken(room: Room, member: Member, tokenHash: string): RoomEvent[] {
  if (tokenHash === member.tokenHash) return [];
  if (everyoneIn(room).some((other) => other.tokenHash === tokenHash)) {
    throw new RefusalError('not-allowed', 'That token is in use. Make a new one.');
  }
  return [{ type: 'token-replaced', player: member.id, tokenHash }];
}

const rename = defineCommand({
  schema: z.object({ type: z.literal('rename'), name: z.string() }),
  from: anyMember,
  repeat: statesOutcome,
  decide({ name }, { room, sender }): RoomEvent[] {
    if (!mayChooseName(room, sender.role)) throw new RefusalError('not-allowed', 'In a class, names are given out.');
    return decideRename(room, sender, name);
  },
});

const giveRealName = defineCommand({
  schema: z.object({ type: z.literal('give-real-name'), name: z.string() }),
  from: anyoneInClass,
  repeat: statesOutcome,
  decide({ name }, { room, sender }): RoomEvent[] {
    if (!room.asksRealNames || sender.role === 'teacher') {
      throw new RefusalError('not-allowed', 'The teacher has not asked for your real name.');
    }
    return [{ type: 'real-name-given', player: sender.id, realName: requireName(name, 'realNameLength') }];
  },
});

const setReady = defineCommand({
  schema: z.object({ type: z.literal('set-ready'), ready: z.boolean() }),
  from: anyMember,
  repeat: sameActivity,
  decide: ({ ready }, { sender }): RoomEvent[] =>
    ready === sender.ready ? [] : [{ type: 'ready-set', player: sender.id, ready }],
});

const setWatching = defineCommand({
  schema: z.object({ type: z.literal('set-watching'), watching: z.boolean() }),
  from: anyMember,
  repeat: statesOutcome,
  decide({ watching }, { room, sender, now }): AnyEvent[] {
    if (sender.role === 'teacher') throw new RefusalError('not-allowed', 'A teacher has no seat.');
    const role = watching ? 'watcher' : 'racer';
    if (role === sender.role) return [];
    const seating = watching
      ? room.activity.decideDeparture(room, sender.id, 'chosen', now)
      : decideArrival(room, sender.id, { cause: 'stopped-watching', supports: sender.supports }, now);
    const roleSet: RoomEvent = { type: 'role-set', player: sender.id, role };
    return [roleSet, ...seating];
  },
});

const takeHosting = defineCommand({
  schema: z.object({ type: z.literal('take-hosting') }),
  from: anyMember,
  repeat: statesOutcome,
  decide(_, { room, sender, now }): RoomEvent[] {
    if (sender.id === room.hostId) return [];
    if (!room.policy.passesHosting) throw new RefusalError('not-allowed', 'Only the teacher can host a class.');
    if (sender.id !== CREATOR_ID && room.activity.isSelfPaced) {
      throw new RefusalError('not-allowed', 'Hosting does not pass during an assignment.');
    }
    const stalledAt = hostStalledAt(viewOf(room, audienceOf(room)), sender.id) ?? Number.POSITIVE_INFINITY;
    if (sender.id !== CREATOR_ID && now < stalledAt) {
      throw new RefusalError('host-active', 'You can take over only when the host has kept you waiting for a minute.');
    }
    return [{ type: 'host-set', hostId: sender.id, at: now }];
  },
});

const replaceToken = defineCommand({
  schema: z.object({ type: z.literal('replace-token'), token: sentToken }),
  from: anyMember,
  repeat: statesOutcome,
  prepare: async ({ token }, { hashToken }) => hashToken(token),
  decide: (_, { room, sender }, tokenHash) => decideToken(room, sender, tokenHash),
});

const leave = defineCommand({
  schema: z.object({ type: z.literal('leave') }),
  from: anyMember,
  repeat: statesOutcome,
  decide(_, { room, sender, now }): AnyEvent[] {
    if (sender.role === 'teacher') {
      throw new RefusalError('not-allowed', 'A teacher cannot leave the class, only close it or delete it.');
    }
    const left: RoomEvent = { type: 'left', player: sender.id };
    return [...room.activity.decideDeparture(room, sender.id, 'chosen', now), left];
  },
});

export const MEMBER_COMMANDS = [rename, giveRealName, setReady, setWatching, takeHosting, replaceToken, leave] as const;
