import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import type { Racer, Replay } from '../../../sdk/index.ts';
import { replayPath, roomPath } from '../../paths.ts';
import { openNewRoom } from '../../room/new-room.ts';
import { Button } from '../../ui/button.tsx';
import { IS_EMBEDDED } from '../../ui/frame.ts';
import { Icon } from '../../ui/icon.tsx';
import { attempt } from '../../ui/messages.tsx';
import { useTask } from '../../ui/use-task.ts';

interface RaceThisRunProps {
  readonly replay: Replay;
  readonly racer: Racer;
  /** It has been pressed already, in an embedded replay. */
  readonly atOnce: boolean;
}

/** Opens a new room on the same puzzle, with this run in it as a ghost. */
export function RaceThisRun({ replay, racer, atOnce }: RaceThisRunProps): VNode | null {
  const { route } = useLocation();
  const { isBusy, signal, run } = useTask();
  const canBeRaced = Boolean(racer.seat.log) && !replay.exploring;
  useEffect(() => {
    if (atOnce && canBeRaced && !IS_EMBEDDED) attempt(run(open));
  }, []);

  async function open(): Promise<void> {
    const code = await openNewRoom('race', signal, (room) => room.addGhost(replay.id, racer.id));
    // Back must not lead to an address that opens another room.
    route(roomPath(code, 'play'), atOnce);
  }

  if (!canBeRaced) return null;
  const label = (
    <>
      <Icon name="flag" />
      {isBusy ? t`Opening…` : t`Race this run`}
    </>
  );
  // A seat taken in a frame would be kept in storage that no tab can read, so a new tab opens the room.
  return IS_EMBEDDED ? (
    <a
      class="button primary"
      target="_blank"
      rel="noopener"
      href={`${replayPath(replay.id)}?racer=${racer.id}&race=${racer.id}`}
    >
      {label}
    </a>
  ) : (
    <Button look="primary" onPress={() => run(open)}>
      {label}
    </Button>
  );
}
