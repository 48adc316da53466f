// What only a class can do.
import { RefusalError } from '../../refusals.ts';
import type { ClassCommand } from '../commands.ts';
import type { RoomEvent } from '../events.ts';
import { decidePause } from '../pause.ts';
import type { Member, RoomModel } from '../room.ts';
import { requireName } from '../roster/names.ts';
import { hidesBoards } from './view.ts';

export function requireClass(room: RoomModel): void {
  if (room.kind !== 'class') throw new RefusalError('not-allowed', 'That can be done only in a class.');
}

export function decideClass(room: RoomModel, sender: Member, command: ClassCommand, now: number): RoomEvent[] {
  requireClass(room);
  switch (command.type) {
    case 'set-paused':
      return decidePause(room, command.paused, now);
    case 'ask-real-names':
      return command.ask === room.asksRealNames ? [] : [{ type: 'real-names-asked', asked: command.ask }];
    case 'give-real-name':
      if (!room.asksRealNames || sender.role === 'teacher') {
        throw new RefusalError('not-allowed', 'The teacher has not asked for your real name.');
      }
      return [{ type: 'real-name-given', player: sender.id, realName: requireName(command.name, 'realNameLength') }];
  }
}

export function decideShowBoard(room: RoomModel, playerId: string | undefined): RoomEvent[] {
  requireClass(room);
  const { activity, shownId } = room;
  if (playerId === shownId) return [];
  if (playerId !== undefined) {
    if (activity.type !== 'race' || !activity.seats.has(playerId) || !room.members.has(playerId)) {
      throw new RefusalError('no-such-player', 'That pupil has no board just now.');
    }
    if (hidesBoards(activity)) {
      throw new RefusalError('not-allowed', 'In a fewest-moves race, boards stay hidden until the results.');
    }
  }
  return [{ type: 'board-shown', shownId: playerId }];
}
