// What a host does to the room and its members, in any activity.
import { z } from 'zod';
import { LANGUAGES } from '../../languages.ts';
import { sentToken } from '../../protocol/schemas.ts';
import { RefusalError } from '../../refusals.ts';
import type { Settings } from '../../view/state.ts';
import { byKeyAlone, defineCommand, host, sameActivity, statesOutcome, teacher } from '../core/command.ts';
import type { AnyEvent, RoomEvent } from '../core/events.ts';
import { CREATOR_ID, decidePause, isGhostOfAnother, languageOf, type Room } from '../core/room.ts';
import { changedSettings, sentSettings } from '../core/settings.ts';
import { decideDisconnect, namesIn, requireFreeSeat } from './admission.ts';
import { decideRename, decideToken } from './member-commands.ts';
import { cleanName, generateName } from './names.ts';

const NO_SUCH_PLAYER = new RefusalError('no-such-player', 'There is no such player in this room.');

/** A ghost goes when the room turns to another puzzle. One with a seat stays until its round is put away. */
export function decideSettings(room: Room, settings: Settings): RoomEvent[] {
  const ghosts = [...room.members.values()].filter(
    (member) => isGhostOfAnother(settings.puzzle, member) && !room.activity.seats.has(member.id),
  );
  return [{ type: 'configured', settings }, ...ghosts.map(({ id }): RoomEvent => ({ type: 'left', player: id }))];
}

const configure = defineCommand({
  schema: z.object({ type: z.literal('configure'), settings: sentSettings }),
  from: host('change the settings'),
  repeat: statesOutcome,
  decide: ({ settings }, { room }) => decideSettings(room, changedSettings(room.settings, settings)),
});

const end = defineCommand({
  schema: z.object({ type: z.literal('end') }),
  from: host('end a round or a run'),
  repeat: sameActivity,
  decide(_, { room, supports, now }): AnyEvent[] {
    // Such a client sees a lobby, and would wait for ever for the round's results.
    if (room.activity.puzzle?.target && !supports?.includes('shapes')) {
      throw new RefusalError('no-round', 'There is no round or run that this client can show, and so none to end.');
    }
    return room.activity.decideEnd(room, now);
  },
});

const setLocked = defineCommand({
  schema: z.object({ type: z.literal('set-locked'), locked: z.boolean() }),
  from: host('lock or unlock the room'),
  repeat: statesOutcome,
  decide: ({ locked }, { room }): RoomEvent[] => (locked === room.locked ? [] : [{ type: 'lock-set', locked }]),
});

const renamePlayer = defineCommand({
  schema: z.object({ type: z.literal('rename-player'), playerId: z.string(), name: z.string().optional() }),
  from: host('rename someone else'),
  repeat: byKeyAlone,
  decide({ playerId, name }, { room, sender, random }): RoomEvent[] {
    const member = room.members.get(playerId);
    if (!member) throw NO_SUCH_PLAYER;
    if (playerId === CREATOR_ID && sender !== member) {
      throw new RefusalError('not-allowed', "The room's creator chooses their own name.");
    }
    return decideRename(room, member, name ?? generateName(namesIn(room), random, languageOf(room)));
  },
});

const remove = defineCommand({
  schema: z.object({ type: z.literal('remove'), playerId: z.string() }),
  from: host('remove someone'),
  repeat: statesOutcome,
  decide({ playerId: player }, { room, sender, now }): AnyEvent[] {
    if (player === sender.id)
      throw new RefusalError('not-allowed', 'You cannot remove yourself. Leave the room instead.');
    if (!room.members.has(player)) {
      const wasHere = /^[1-9]\d*$/.test(player) && Number(player) <= room.joinCount;
      if (wasHere) return [];
      throw NO_SUCH_PLAYER;
    }
    if (player === CREATOR_ID) throw new RefusalError('not-allowed', "The room's creator cannot be removed.");
    const removed: RoomEvent = { type: 'removed', player };
    return [...room.activity.decideDeparture(room, player, 'removed', now), removed];
  },
});

const restore = defineCommand({
  schema: z.object({ type: z.literal('restore'), playerId: z.string() }),
  from: host('let someone back in'),
  repeat: statesOutcome,
  decide({ playerId: player }, { room }): RoomEvent[] {
    const person = room.members.get(player) ?? room.departed.get(player);
    if (!person) throw NO_SUCH_PLAYER;
    if (!person.removed) return [];
    requireFreeSeat(room, person.script);
    return [{ type: 'restored', player }];
  },
});

const setPaused = defineCommand({
  schema: z.object({ type: z.literal('set-paused'), paused: z.boolean() }),
  from: teacher('pause the room'),
  repeat: statesOutcome,
  decide: ({ paused }, { room, now }) => decidePause(room, paused, now),
});

const askRealNames = defineCommand({
  schema: z.object({ type: z.literal('ask-real-names'), ask: z.boolean() }),
  from: teacher('ask for real names'),
  repeat: statesOutcome,
  decide: ({ ask }, { room }): RoomEvent[] =>
    ask === room.asksRealNames ? [] : [{ type: 'real-names-asked', asked: ask }],
});

const setTitle = defineCommand({
  schema: z.object({ type: z.literal('set-title'), title: z.string() }),
  from: teacher('give the class a title'),
  repeat: statesOutcome,
  decide({ title: typed }, { room }): RoomEvent[] {
    const title = cleanName(typed, 'titleLength');
    return title === room.title ? [] : [{ type: 'title-set', title }];
  },
});

const setLanguage = defineCommand({
  schema: z.object({ type: z.literal('set-language'), language: z.enum(LANGUAGES).nullable() }),
  from: teacher('set the language'),
  repeat: statesOutcome,
  decide: ({ language }, { room }): RoomEvent[] =>
    language === (room.classLanguage ?? null) ? [] : [{ type: 'language-set', language: language ?? undefined }],
});

const replacePupilToken = defineCommand({
  schema: z.object({ type: z.literal('replace-pupil-token'), playerId: z.string(), token: sentToken }),
  from: teacher('give a pupil a new link'),
  repeat: statesOutcome,
  prepare: async ({ token }, { hashToken }) => hashToken(token),
  decide({ playerId }, { room, now }, tokenHash): RoomEvent[] {
    const pupil = room.members.get(playerId);
    if (!pupil || pupil.left || pupil.role === 'teacher') throw NO_SUCH_PLAYER;
    const replaced = decideToken(room, pupil, tokenHash);
    return replaced.length > 0 ? [...replaced, ...decideDisconnect(room, playerId, now)] : [];
  },
});

export const HOST_COMMANDS = [
  configure,
  end,
  setLocked,
  renamePlayer,
  remove,
  restore,
  setPaused,
  askRealNames,
  setTitle,
  setLanguage,
  replacePupilToken,
] as const;
