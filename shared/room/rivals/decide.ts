import { RefusalError } from '../../refusals.ts';
import { towerRod } from '../../solver/methods.ts';
import type { RivalCommand } from '../commands.ts';
import type { RoomEvent } from '../events.ts';
import { requireNoRace, seatIfOpen } from '../race/seating.ts';
import { hasSeat, type Moment, type RoomModel } from '../room.ts';
import { distinctName } from '../roster/names.ts';
import { namesIn, requireFreeSeat } from '../roster/presence.ts';
import { checkSettings } from '../settings.ts';
import type { BotStrength, Settings } from '../state.ts';
import { type GhostRun, isMisplaced, type Script } from './script.ts';

const BOT_NAMES: Readonly<Record<BotStrength, string>> = { beginner: 'Beginner', regular: 'Regular', expert: 'Expert' };

export function decideRival(room: RoomModel, command: RivalCommand, moment: Moment): RoomEvent[] {
  if (room.kind === 'class') throw new RefusalError('not-allowed', 'Bots and ghosts race only among friends.');
  const scripted = [...room.members.values()].filter(({ script }) => script);
  if (command.key !== undefined && scripted.some(({ script }) => script?.key === command.key)) return [];
  requireFreeSeat(room, true);
  const player = String(room.joinCount + 1);
  const arrive = (name: string, script: Script): RoomEvent[] => [
    {
      type: 'joined',
      player,
      name: distinctName(name, namesIn(room)),
      role: 'racer',
      script: { ...script, key: command.key },
      at: moment.now,
    },
    { type: 'connected', player, at: moment.now },
  ];
  if (command.type === 'add-bot') {
    const { strength } = command;
    return [...arrive(BOT_NAMES[strength], { kind: 'bot', strength }), ...seatIfOpen(room, player, moment.now)];
  }
  const run = moment.ghostRun;
  if (!run) throw new RefusalError('no-such-round', 'There is no such run to race.');
  requireNoRace(room);
  return [...decideSettings(room, settingsFor(room.settings, run)), ...arrive(run.name, run.ghost)];
}

/** A ghost goes when the room turns to another puzzle. One with a seat stays until its round is put away. */
export function decideSettings(room: RoomModel, settings: Settings): RoomEvent[] {
  const misplaced = [...room.members.values()].filter(
    (member) => isMisplaced(member, settings.puzzle) && !hasSeat(room, member.id),
  );
  return [{ type: 'configured', settings }, ...misplaced.map(({ id }): RoomEvent => ({ type: 'left', player: id }))];
}

function settingsFor(settings: Settings, { winBy, ghost: { puzzle } }: GhostRun): Settings {
  const { disks, rods, rule, start } = puzzle;
  const changed = { ...settings, disks, rods, rule, scramble: towerRod(start) === undefined, winBy, puzzle };
  checkSettings(changed);
  return changed;
}
