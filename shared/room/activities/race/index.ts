import { z } from 'zod';
import { RefusalError } from '../../../refusals.ts';
import { towerRod } from '../../../solver/methods.ts';
import { BOT_STRENGTHS, taskOf } from '../../../view/state.ts';
import type { ActivityDefinition } from '../../core/activity.ts';
import { byKeyAlone, defineCommand, host, opens, type Permission } from '../../core/command.ts';
import type { AnyEvent } from '../../core/events.ts';
import { languageOf } from '../../core/room.ts';
import { changedSettings, checkTimeLimit, sentPuzzle, sentSettings } from '../../core/settings.ts';
import { decideAddScript } from '../../roster/admission.ts';
import { decideSettings } from '../../roster/host-commands.ts';
import { NAME_WORDS } from '../../roster/name-words.ts';
import { chooseTask, prepareTask, ROUND_COMMANDS } from '../../round/commands.ts';
import { decideRace } from './deal.ts';
import { Race, raceEvent, storedRace } from './race.ts';

const start = defineCommand({
  schema: z.object({
    type: z.literal('start'),
    puzzle: sentPuzzle.optional(),
    winBy: sentSettings.shape.winBy,
    timeLimitMs: sentSettings.shape.timeLimitMs,
    headStarts: z.boolean().optional(),
  }),
  from: host('start a round'),
  repeat: opens('race'),
  prepare: prepareTask,
  decide(command, { room, now, random }, settings): AnyEvent[] {
    const { winBy = settings.winBy, timeLimitMs = settings.timeLimitMs, headStarts = false } = command;
    checkTimeLimit(timeLimitMs);
    const task = chooseTask(command.puzzle, settings, random);
    return decideRace(room, { task, winBy, timeLimitMs, headStarts }, now, random);
  },
});

function hostAmongFriends(action: string): Permission {
  return (room, sender) => {
    host(action)(room, sender);
    if (!room.policy.allowsBots) throw new RefusalError('not-allowed', 'Bots and ghosts race only among friends.');
  };
}

const addBot = defineCommand({
  schema: z.object({ type: z.literal('add-bot'), strength: z.enum(BOT_STRENGTHS) }),
  from: hostAmongFriends('add a bot'),
  repeat: byKeyAlone,
  decide: ({ strength }, { room, now }) =>
    decideAddScript(room, NAME_WORDS[languageOf(room)].bots[strength], { kind: 'bot', strength }, now),
});

const addGhost = defineCommand({
  schema: z.object({ type: z.literal('add-ghost'), roundId: z.string(), playerId: z.string() }),
  from: hostAmongFriends('add a ghost'),
  repeat: byKeyAlone,
  prepare: ({ roundId }, { findReplay }) => findReplay(roundId),
  decide({ playerId }, { room, now }, replay): AnyEvent[] {
    const racer = replay.players.find(({ id }) => id === playerId);
    if (!racer?.seat.log) throw new RefusalError('no-such-round', 'There is no such run to race.');
    if (room.activity instanceof Race) room.activity.requireOver();
    // A run that had a head start is raced from there.
    const { puzzle } = taskOf(replay, racer.seat);
    const { disks, rods, rule, start, target } = puzzle;
    const kind = { disks, rods, rule, scramble: towerRod(start) === undefined, shape: target !== undefined };
    const settings = { ...changedSettings(room.settings, { ...kind, winBy: replay.winBy }), puzzle };
    const ghost = { kind: 'ghost', puzzle, log: racer.seat.log } as const;
    return [...decideSettings(room, settings), ...decideAddScript(room, racer.name, ghost, now)];
  },
});

export const race = {
  name: 'race',
  stored: storedRace.transform((stored) => new Race(stored)),
  events: raceEvent,
  commands: [start, addBot, addGhost, ...ROUND_COMMANDS],
} as const satisfies ActivityDefinition;
