import { t } from '@lingui/core/macro';
import type { ScreenChooser } from '../../room/room-signals.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Lobby } from './lobby.tsx';

const LOBBY = { title: t`Lobby`, Screen: Lobby };
const WATCHING = { title: t`Watching`, Screen: lazy(async () => (await import('./watch-lobby.tsx')).WatchLobby) };

export const lobbyScreen: ScreenChooser = (_state, myId) => (myId === undefined ? WATCHING : LOBBY);
