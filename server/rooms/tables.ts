// A room decides without waiting, so the solver's tables that a decision will need are built beforehand.
import type { Command } from '../../shared/room/commands.ts';
import type { Room } from '../../shared/room/room.ts';
import { checkedPuzzle } from '../../shared/room/settings.ts';
import { prepareSolver } from '../../shared/solver/solver-for.ts';

export async function prepareForRoom({ activity }: Room): Promise<void> {
  if (activity.type === 'race' && activity.stage !== 'results') await prepareSolver(activity.puzzle);
}

type PuzzleCommand = Extract<Command, { type: 'start' | 'explore' | 'present' }>;

export function mayNeedTable(command: Command): command is PuzzleCommand {
  return command.type === 'start' || command.type === 'explore' || command.type === 'present';
}

export async function prepareForCommand(room: Room, command: PuzzleCommand): Promise<void> {
  await prepareSolver(checkedPuzzle(command.puzzle ?? room.settings));
}
