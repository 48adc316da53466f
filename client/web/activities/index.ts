// Each activity's screens among friends. A class's are listed apart, so that a friend's phone never downloads them.
import type { RoomState } from '../../sdk/index.ts';
import type { ScreenChooser } from '../room/room-signals.ts';
import { assignmentScreen } from './assignment/index.ts';
import { lobbyScreen } from './lobby/index.ts';
import { raceScreen } from './race/index.ts';
import { relayScreen } from './relay/index.ts';
import { runScreen } from './run/index.ts';

export const SCREENS: Partial<Record<RoomState['activity'], ScreenChooser>> = {
  assignment: assignmentScreen,
  lobby: lobbyScreen,
  race: raceScreen,
  relay: relayScreen,
  run: runScreen,
};
