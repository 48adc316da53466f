// The room authorises a command and hands it on. A refusal is thrown, and nothing here changes the room.
import { RefusalError } from '../refusals.ts';
import type { ActivityCommand, Command } from './commands.ts';
import type { RoomEvent } from './events.ts';
import { MOVE_REFUSALS } from './move-refusals.ts';
import { decideEnd, decideStart } from './race/rounds.ts';
import { openRound, playingSeat } from './race/seating.ts';
import { type Activity, type Member, type Moment, memberOf, type Room } from './room.ts';
import { decideRoster } from './roster/decide.ts';
import { decidePlayback, decidePresent } from './run/decide.ts';
import { checkedPuzzle, checkSettings } from './settings.ts';

const HOST_ONLY: Partial<Record<Command['type'], string>> = {
  configure: 'change the settings',
  start: 'start a round',
  end: 'end a round or a run',
  'to-lobby': 'go back to the lobby',
  present: 'run the solver',
  playback: 'control the solver',
  remove: 'remove someone',
  'set-locked': 'lock or unlock the room',
};

const OPENS: Partial<Record<Command['type'], Activity['type']>> = {
  start: 'race',
  present: 'run',
  'to-lobby': 'lobby',
};

export function authorise(room: Room, playerId: string, command: Command): void {
  const deed = HOST_ONLY[command.type];
  if (deed && playerId !== room.hostId) throw new RefusalError('not-host', `Only the host can ${deed}.`);
}

export function decide(room: Room, playerId: string, command: Command, moment: Moment): RoomEvent[] {
  authorise(room, playerId, command);
  const sender = memberOf(room, playerId);
  switch (command.type) {
    case 'configure': {
      const settings = { ...room.settings, ...command.settings };
      checkSettings(settings);
      return [{ type: 'configured', settings }];
    }
    case 'rename':
    case 'set-watching':
    case 'set-locked':
    case 'remove':
    case 'take-hosting':
    case 'leave':
      return decideRoster(room, sender, command, moment.now);
    default:
      return isOutdated(room, command) ? [] : decideActivity(room, sender, command, moment);
  }
}

/** A command for an activity that has gone is a repeat, or has nothing left to do, or else is refused. */
function isOutdated(room: Room, command: ActivityCommand): boolean {
  const { type, during = room.activityNumber } = command;
  if (during === room.activityNumber) return false;
  if (OPENS[type] === undefined || (during + 1 === room.activityNumber && asksFor(command, room.activity))) return true;
  throw new RefusalError('stale', 'The room has moved on since you asked. Try again.');
}

function asksFor(command: ActivityCommand, activity: Activity): boolean {
  if (OPENS[command.type] !== activity.type) return false;
  if (activity.type === 'lobby' || !('puzzle' in command) || !command.puzzle) return true;
  const { puzzle } = activity.type === 'race' ? activity : activity.plan;
  return JSON.stringify(checkedPuzzle(command.puzzle)) === JSON.stringify(puzzle);
}

function decideActivity(room: Room, sender: Member, command: ActivityCommand, moment: Moment): RoomEvent[] {
  const { activity } = room;
  if (OPENS[command.type] && openRound(room)) {
    throw new RefusalError('round-in-progress', 'A round is under way. End it first.');
  }
  switch (command.type) {
    case 'start':
      return [decideStart(room, command, moment)];
    case 'present':
      return [decidePresent(command, moment.now)];
    case 'to-lobby':
      return activity.type === 'lobby' ? [] : [{ type: 'lobby-opened' }];
    case 'playback':
      if (activity.type !== 'run') throw new RefusalError('no-run', 'The solver is not running.');
      return [decidePlayback(activity, command, moment.now)];
    case 'end':
      if (activity.type === 'lobby') throw new RefusalError('no-round', 'There is no round or run to end.');
      return activity.type === 'race' ? decideEnd(activity, moment.now) : [{ type: 'lobby-opened' }];
    case 'set-ready':
      return command.ready === sender.ready ? [] : [{ type: 'ready-set', player: sender.id, ready: command.ready }];
    case 'give-up':
      if (activity.type !== 'race') throw RefusalError.from(MOVE_REFUSALS.noRound);
      if (!activity.seats.has(sender.id)) throw RefusalError.from(MOVE_REFUSALS.noSeat);
      return playingSeat(room, sender.id) ? [{ type: 'gave-up', player: sender.id }] : [];
  }
}
