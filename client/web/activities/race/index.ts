import { t } from '@lingui/core/macro';
import type { ScreenChooser } from '../../room/room-signals.ts';
import { Race, Results, Watch } from './race.tsx';

const RACE = { title: t`Race`, Screen: Race };
const WATCHING = { title: t`Watching`, Screen: Watch };
const RESULTS = { title: t`Results`, Screen: Results };

export const raceScreen: ScreenChooser = ({ round, players }, myId) => {
  if (round?.stage === 'results') return RESULTS;
  return players.find(({ id }) => id === myId)?.seat?.status === 'playing' ? RACE : WATCHING;
};
