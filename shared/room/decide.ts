// The room authorises a command and hands it on. A refusal is thrown, and nothing here changes the room.

import { samePuzzle } from '../puzzle/puzzle.ts';
import { RefusalError } from '../refusals.ts';
import { decideClass, decideShowBoard, requireClass } from './class/decide.ts';
import type { ActivityCommand, Command, OpeningCommand } from './commands.ts';
import type { RoomEvent } from './events.ts';
import { MOVE_REFUSALS } from './move-refusals.ts';
import { decidePause, roomNow } from './pause.ts';
import { closeExploring, decideExplore, decideRestart } from './race/explore.ts';
import { decideEnd, decideStart } from './race/rounds.ts';
import { giveUp, requireNoRace } from './race/seating.ts';
import { decideRival, decideSettings } from './rivals/decide.ts';
import { type Member, type Moment, memberOf, type RoomModel } from './room.ts';
import { decideRoster } from './roster/decide.ts';
import { decidePlayback, decidePresent } from './run/decide.ts';
import { decideVote } from './run/decide-vote.ts';
import { changedSettings, checkedPuzzle } from './settings.ts';
import type { RoomState } from './state.ts';
import { headerOf } from './view.ts';

/** What each command does, for refusing a guest; null where any player may. */
const HOST_DEEDS: Readonly<Record<Command['type'], string | null>> = {
  configure: 'change the settings',
  start: 'start a round',
  explore: 'hand out a puzzle',
  end: 'end a round or a run',
  'to-lobby': 'go back to the lobby',
  present: 'run the solver',
  playback: 'control the solver',
  'add-bot': 'add a bot',
  'add-ghost': 'add a ghost',
  remove: 'remove someone',
  restore: 'let someone back in',
  'rename-player': 'rename someone else',
  'set-locked': 'lock or unlock the room',
  'set-paused': 'pause the room',
  'ask-real-names': 'ask for real names',
  'show-board': 'show a board',
  'open-vote': 'call a vote',
  'reveal-vote': 'reveal a vote',
  'close-vote': 'close a vote',
  rename: null,
  'give-real-name': null,
  'set-watching': null,
  'set-ready': null,
  'take-hosting': null,
  'replace-token': null,
  'give-up': null,
  restart: null,
  vote: null,
  leave: null,
};

const OPENS: Partial<Record<Command['type'], RoomState['activity']>> = {
  start: 'race',
  explore: 'explore',
  present: 'run',
  'to-lobby': 'lobby',
};

export function authorise(room: RoomModel, playerId: string, command: Command): void {
  const deed = HOST_DEEDS[command.type];
  if (deed && playerId !== room.hostId) throw new RefusalError('not-host', `Only the host can ${deed}.`);
}

export function decide(room: RoomModel, playerId: string, command: Command, moment: Moment): RoomEvent[] {
  const { key } = command;
  const sender = memberOf(room, playerId);
  if (key !== undefined && sender.keys?.includes(key)) return [];
  authorise(room, playerId, command);
  const events = decideCommand(room, sender, command, moment);
  const isNoted = key !== undefined || (playerId === room.hostId && events.length > 0);
  return isNoted ? [{ type: 'commanded', player: playerId, key, at: moment.now }, ...events] : events;
}

function decideCommand(room: RoomModel, sender: Member, command: Command, moment: Moment): RoomEvent[] {
  switch (command.type) {
    case 'configure':
      return decideSettings(room, changedSettings(room.settings, command.settings));
    case 'add-bot':
    case 'add-ghost':
      return decideRival(room, command, moment);
    case 'rename':
    case 'rename-player':
    case 'set-watching':
    case 'set-locked':
    case 'remove':
    case 'restore':
    case 'take-hosting':
    case 'replace-token':
    case 'leave':
      return decideRoster(room, sender, command, moment);
    case 'set-paused':
    case 'ask-real-names':
    case 'give-real-name':
      return decideClass(room, sender, command, moment.now);
    case 'open-vote':
    case 'reveal-vote':
    case 'close-vote':
    case 'vote':
      requireClass(room);
      return decideVote(room, sender, command, moment.now);
    default:
      return isOutdated(room, command) ? [] : decideActivity(room, sender, command, moment);
  }
}

/** A command for an activity that has gone is a repeat, or has nothing left to do, or else is refused. */
function isOutdated(room: RoomModel, command: ActivityCommand): boolean {
  const { type, during = room.activityNumber } = command;
  if (during === room.activityNumber) return false;
  if (OPENS[type] === undefined || (during + 1 === room.activityNumber && asksFor(command, room))) return true;
  throw new RefusalError('stale', 'The room has moved on since you asked. Try again.');
}

function asksFor(command: ActivityCommand, room: RoomModel): boolean {
  const { activity, round, run } = headerOf(room, 'boards');
  if (OPENS[command.type] !== activity) return false;
  if (!('puzzle' in command) || !command.puzzle) return true;
  return samePuzzle(checkedPuzzle(command.puzzle), (round ?? run)?.puzzle);
}

function decideActivity(room: RoomModel, sender: Member, command: ActivityCommand, moment: Moment): RoomEvent[] {
  const { activity } = room;
  const now = roomNow(room, moment.now);
  switch (command.type) {
    case 'playback':
      if (activity.type !== 'run') throw new RefusalError('no-run', 'The solver is not running.');
      return [decidePlayback(activity, command, now)];
    case 'end':
      if (activity.type === 'lobby') throw new RefusalError('no-round', 'There is no round or run to end.');
      if (activity.type === 'run' || activity.exploring) return decideOpening(room, { type: 'to-lobby' }, moment);
      return [...decideEnd(activity, now), ...decidePause(room, false, moment.now)];
    case 'show-board':
      return decideShowBoard(room, command.playerId ?? undefined);
    case 'set-ready':
      return command.ready === sender.ready ? [] : [{ type: 'ready-set', player: sender.id, ready: command.ready }];
    case 'give-up':
      if (activity.type !== 'race') throw RefusalError.from(MOVE_REFUSALS.noRound);
      if (!activity.seats.has(sender.id)) throw RefusalError.from(MOVE_REFUSALS.noSeat);
      return giveUp(room, sender.id, moment.now);
    case 'restart':
      if (activity.type !== 'race') throw RefusalError.from(MOVE_REFUSALS.noRound);
      if (room.pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);
      return decideRestart(activity, sender.id, command.afterMove, now);
    default:
      return decideOpening(room, command, moment);
  }
}

/** Anything but a race gives way to the next activity, which also ends a pause. */
function decideOpening(room: RoomModel, command: OpeningCommand, moment: Moment): RoomEvent[] {
  requireNoRace(room);
  const clearing = [...decidePause(room, false, moment.now), ...closeExploring(room, moment.now)];
  switch (command.type) {
    case 'start':
      return [...clearing, decideStart(room, command, moment)];
    case 'explore':
      requireClass(room);
      return [...clearing, decideExplore(room, command, moment)];
    case 'present':
      return [...clearing, decidePresent(command, moment.now)];
    case 'to-lobby':
      return room.activity.type === 'lobby' ? [] : [...clearing, { type: 'lobby-opened' }];
  }
}
