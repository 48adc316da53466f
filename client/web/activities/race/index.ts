import { t } from '@lingui/core/macro';
import type { ScreenChooser } from '../../room/room-signals.ts';
import { lazy } from '../../ui/lazy.tsx';

/** Fetched as soon as a room has been drawn, so it is there before any countdown. */
export const RaceScreen = lazy(async () => (await import('./screen.tsx')).RaceScreen);

const RACE = { title: t`Race`, Screen: RaceScreen };
const WATCHING = { title: t`Watching`, Screen: RaceScreen };
const RESULTS = { title: t`Results`, Screen: RaceScreen };

export const raceScreen: ScreenChooser = ({ round, players }, myId) => {
  if (round?.stage === 'results') return RESULTS;
  return players.find(({ id }) => id === myId)?.seat?.status === 'playing' ? RACE : WATCHING;
};
