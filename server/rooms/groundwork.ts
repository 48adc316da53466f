// A room decides without waiting, so whatever a decision will need is fetched or built beforehand.
import type { Command } from '../../shared/room/commands.ts';
import type { Moment, RoomModel } from '../../shared/room/room.ts';
import { checkedPuzzle } from '../../shared/room/settings.ts';
import type { Settings } from '../../shared/room/state.ts';
import { prepareSolver } from '../../shared/solver/solver-for.ts';
import type { Storage } from '../storage/storage.ts';
import { findReplay } from './replays.ts';

type CostlyCommand = Extract<Command, { type: 'start' | 'explore' | 'present' | 'add-ghost' }>;

export async function prepareForRoom({ activity }: RoomModel): Promise<void> {
  if (activity.type === 'race' && activity.stage !== 'results') await prepareSolver(activity.puzzle);
}

export function needsGroundwork(command: Command): command is CostlyCommand {
  return ['start', 'explore', 'present', 'add-ghost'].includes(command.type);
}

export async function prepareForCommand(
  settings: Settings,
  command: CostlyCommand,
  storage: Storage,
): Promise<Pick<Moment, 'ghostRun'>> {
  if (command.type !== 'add-ghost') {
    await prepareSolver(checkedPuzzle(command.puzzle ?? settings));
    return {};
  }
  // Only what anyone with the link may see can become a ghost.
  const { puzzle, winBy, players } = await findReplay(storage, command.roundId, undefined);
  const racer = players.find(({ id }) => id === command.playerId);
  const log = racer?.seat.log;
  return racer && log ? { ghostRun: { name: racer.name, winBy, ghost: { kind: 'ghost', puzzle, log } } } : {};
}

export function sameSize(a: Settings, b: Settings): boolean {
  return a.disks === b.disks && a.rods === b.rods;
}
