import { t } from '@lingui/core/macro';
import type { ScreenChooser } from '../../room/room-signals.ts';
import { lazy } from '../../ui/lazy.tsx';

const RELAY = { title: t`Relay`, Screen: lazy(async () => (await import('./friends.tsx')).FriendsRelay) };

export const relayScreen: ScreenChooser = () => RELAY;
