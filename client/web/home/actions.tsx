import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { makePuzzle } from '../../../shared/puzzle/puzzle.ts';
import type { Room } from '../../sdk/index.ts';
import { roomPath } from '../paths.ts';
import { openNewRoom } from '../room/enter.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { explain } from '../ui/messages.tsx';

interface Action {
  readonly label: string;
  readonly detail: string;
  readonly icon: IconName;
  /** The path to go to, once whatever it needs has been made. */
  destination(signal: AbortSignal): string | Promise<string>;
}

/** The first is the main one. */
const ACTIONS: readonly Action[] = [
  {
    label: 'Race friends',
    detail: 'Send a link. No accounts.',
    icon: 'flag',
    destination: async (signal) => roomPath(await openNewRoom(signal), 'play'),
  },
  {
    label: 'Watch the solver',
    detail: 'Move by move, up to 64 disks.',
    icon: 'play',
    destination: async (signal) => roomPath(await openNewRoom(signal, startSolver), 'play'),
  },
];

async function startSolver(room: Room): Promise<void> {
  await room.present(makePuzzle({ disks: 6 }));
  await room.playback({ playing: true });
}

export function Actions(): VNode {
  const { route } = useLocation();
  const [busy, setBusy] = useState<Action>();
  const [problem, setProblem] = useState<string>();
  const left = useMemo(() => new AbortController(), []);
  useEffect(() => () => left.abort(), []);

  async function take(action: Action): Promise<void> {
    if (busy) return;
    setBusy(action);
    setProblem(undefined);
    try {
      route(await action.destination(left.signal));
    } catch (error) {
      if (!left.signal.aborted) setProblem(explain(error));
      setBusy(undefined);
    }
  }

  return (
    <>
      {ACTIONS.map((action, index) => (
        <button
          key={action.label}
          type="button"
          class={index === 0 ? 'button action primary' : 'button action'}
          aria-busy={busy === action}
          onClick={() => take(action)}
        >
          <Icon name={action.icon} />
          <span>
            {action.label} <small>{busy === action ? 'Opening…' : action.detail}</small>
          </span>
        </button>
      ))}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
