import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { openProjector } from '../../class/projector-window.ts';
import { HOME_PATH, roomPath } from '../../paths.ts';
import { openNewRoom } from '../../room/new-room.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { explain } from '../../ui/messages.tsx';
import { useTask } from '../../ui/use-task.ts';

interface Action {
  readonly label: string;
  readonly detail: string;
  readonly icon: IconName;
  /** Makes a room, and returns its code. */
  open(signal: AbortSignal): Promise<string>;
}

/** The first is the main one. */
const ACTIONS: readonly Action[] = [
  {
    label: t`Race friends`,
    detail: t`Send a link. No accounts.`,
    icon: 'flag',
    open: (signal) => openNewRoom('race', signal),
  },
  { label: t`Teach a class`, detail: t`Recursion, on a projector.`, icon: 'pencil', open: openClass },
];

const PAGES = { play: t`Practise`, learn: t`Watch the solver`, check: t`Check a solution` };

async function openClass(signal: AbortSignal): Promise<string> {
  // On a phone or a tablet, a second window would only hide the desk.
  const projector = matchMedia('(pointer: fine)').matches ? openProjector() : null;
  try {
    const code = await openNewRoom('class', signal);
    projector?.location.replace(location.origin + roomPath(code, 'watch'));
    return code;
  } catch (error) {
    projector?.close();
    throw error;
  }
}

export function Actions(): VNode {
  const { route } = useLocation();
  const { isBusy, signal, run } = useTask();
  const [taken, setTaken] = useState<Action>();
  const [problem, setProblem] = useState<string>();
  const busy = isBusy ? taken : undefined;

  async function take(action: Action): Promise<void> {
    setTaken(action);
    setProblem(undefined);
    try {
      route(roomPath(await action.open(signal), 'play'));
    } catch (error) {
      if (!signal.aborted) setProblem(explain(error));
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
          onClick={() => run(() => take(action))}
        >
          <Icon name={action.icon} />
          <span>
            {action.label} <small>{busy === action ? t`Opening…` : action.detail}</small>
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

/** What needs no room. */
export function OnYourOwn(): VNode {
  return (
    <nav class="row on-your-own" aria-label={t`On your own`}>
      {Object.entries(PAGES).map(([page, label]) => (
        <a key={page} class="button" href={HOME_PATH + page}>
          {label}
        </a>
      ))}
    </nav>
  );
}
