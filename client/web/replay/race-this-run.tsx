import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import type { Racer, Replay } from '../../sdk/index.ts';
import { roomPath } from '../paths.ts';
import { openNewRoom } from '../room/enter.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';

/** Opens a new room on the same puzzle, with this run in it as a ghost. */
export function RaceThisRun({ replay, racer }: { readonly replay: Replay; readonly racer: Racer }): VNode | null {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);
  const left = useMemo(() => new AbortController(), []);
  useEffect(() => () => left.abort(), []);
  if (!racer.seat.log || replay.exploring) return null;

  async function open(): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      route(roomPath(await openNewRoom('race', left.signal, (room) => room.addGhost(replay.id, racer.id)), 'play'));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Button look="primary" onPress={open}>
      <Icon name="flag" />
      {busy ? 'Opening…' : 'Race this run'}
    </Button>
  );
}
