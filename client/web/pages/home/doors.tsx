import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { openChallenge } from '../../activities/assignment/new-challenge.ts';
import { openProjector } from '../../class/projector-window.ts';
import { roomPath } from '../../paths.ts';
import { openNewRoom } from '../../room/new-room.ts';
import { SOLVER_RACE, showDemo } from '../../solver/demos.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { explain } from '../../ui/messages.tsx';
import { useTask } from '../../ui/use-task.ts';
import { raceBots } from './bots.ts';

interface Way {
  readonly label: string;
  readonly icon: IconName;
  readonly detail?: string;
  /** Makes a room, and returns its code. */
  open(signal: AbortSignal): Promise<string>;
}

const RACE: Way = {
  label: t`Race friends`,
  detail: t`Send a link. No accounts.`,
  icon: 'flag',
  open: (signal) => openNewRoom('race', signal),
};

/** Quieter, under the Race door. */
const OTHER_RACES: readonly Way[] = [
  { label: t`Race bots now`, icon: 'play', open: raceBots },
  { label: t`Challenge a friend`, icon: 'share', open: openChallenge },
];

const WATCH: Way = {
  label: t`Watch solvers`,
  detail: t`Three rods race four and five.`,
  icon: 'eye',
  open: (signal) => openNewRoom('race', signal, (room) => showDemo(room, SOLVER_RACE)),
};

const TEACH: Way = { label: t`Teach a class`, detail: t`Recursion, on a projector.`, icon: 'pencil', open: openClass };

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

/** Race, Watch and Teach. Each opens a new room in one press. */
export function Doors(): VNode {
  const { route } = useLocation();
  const { isBusy, signal, run } = useTask();
  const [taken, setTaken] = useState<Way>();
  const [problem, setProblem] = useState<string>();

  async function take(way: Way): Promise<void> {
    setTaken(way);
    setProblem(undefined);
    try {
      route(roomPath(await way.open(signal), 'play'));
    } catch (error) {
      if (!signal.aborted) setProblem(explain(error));
    }
  }

  function buttonFor(way: Way, look: string): VNode {
    const { label, icon, detail } = way;
    const isOpening = isBusy && taken === way;
    return (
      <button
        key={label}
        type="button"
        class={`button ${look}`}
        aria-busy={isOpening}
        onClick={() => run(() => take(way))}
      >
        <Icon name={icon} />
        <span>
          {isOpening && !detail ? t`Opening…` : label} {detail && <small>{isOpening ? t`Opening…` : detail}</small>}
        </span>
      </button>
    );
  }

  return (
    <div class="doors">
      <div class="race-door">
        {buttonFor(RACE, 'door primary')}
        {OTHER_RACES.map((way) => buttonFor(way, 'quiet'))}
      </div>
      {buttonFor(WATCH, 'door')}
      {buttonFor(TEACH, 'door')}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
