import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import type { Racer, Replay } from '../../../sdk/index.ts';
import { roomPath } from '../../paths.ts';
import { openNewRoom } from '../../room/enter.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useTask } from '../../ui/use-task.ts';

/** Opens a new room on the same puzzle, with this run in it as a ghost. */
export function RaceThisRun({ replay, racer }: { readonly replay: Replay; readonly racer: Racer }): VNode | null {
  const { route } = useLocation();
  const { isBusy, signal, run } = useTask();
  if (!racer.seat.log || replay.exploring) return null;

  async function open(): Promise<void> {
    route(roomPath(await openNewRoom('race', signal, (room) => room.addGhost(replay.id, racer.id)), 'play'));
  }

  return (
    <Button look="primary" onPress={() => run(open)}>
      <Icon name="flag" />
      {isBusy ? t`Opening…` : t`Race this run`}
    </Button>
  );
}
