import { t } from '@lingui/core/macro';
import type { ScreenChooser } from '../../room/room-signals.ts';
import { lazy } from '../../ui/lazy.tsx';

const CHALLENGE = { title: t`Challenge`, Screen: lazy(async () => (await import('./challenge.tsx')).Challenge) };

export const assignmentScreen: ScreenChooser = () => CHALLENGE;
