// Each activity's screens in a class, in the order of their buttons on the desk.
import type { RoomState } from '../../sdk/index.ts';
import type { ClassScreens } from '../class/screens.ts';
import { assignmentInClass } from './assignment/in-class.tsx';
import { blanksInClass } from './blanks/in-class.tsx';
import { exploreInClass } from './explore/in-class.tsx';
import { lobbyInClass } from './lobby/in-class.tsx';
import { raceInClass } from './race/class/in-class.tsx';
import { relayInClass } from './relay/in-class.tsx';
import { runInClass } from './run/in-class.tsx';

export const CLASS_SCREENS: Readonly<Record<RoomState['activity'], ClassScreens>> = {
  explore: exploreInClass,
  relay: relayInClass,
  run: runInClass,
  blanks: blanksInClass,
  race: raceInClass,
  assignment: assignmentInClass,
  lobby: lobbyInClass,
};

export function preloadClassScreens(): void {
  for (const screens of Object.values(CLASS_SCREENS)) screens.preload?.();
}
