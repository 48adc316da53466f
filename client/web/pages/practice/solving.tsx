import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Trans } from '#trans';
import { Board } from '../../board/board.tsx';
import { flightMs } from '../../board/motion.ts';
import { formatNumber } from '../../language/format.ts';
import { Button } from '../../ui/button.tsx';
import { announce } from '../../ui/messages.tsx';
import { isWithin } from '../../ui/shortcuts.ts';
import { Transport } from '../../ui/transport.tsx';
import { usePlayback } from '../../ui/use-playback.ts';
import type { Game } from './game.ts';
import { letterOf, useKeys } from './keys.ts';
import type { Route } from './route.ts';
import { Stats } from './stats.tsx';
import type { Step } from './steps.ts';
import type { Lookup } from './use-route.ts';

/** In moves a second. */
const FIRST_SPEED = 2;

export interface Solution {
  /** The index of the game's step that it starts from. */
  readonly from: number;
  readonly route: Route;
}

interface SolvingProps {
  readonly game: Game;
  readonly par: Lookup;
  readonly solution: Solution;
  /** With the step at which the player takes over, or none to leave the game as it was. */
  onLeave(step?: Step): void;
}

/** The solver at work. The game itself does not change until the player takes over. */
export function Solving({ game, par, solution: { from, route }, onLeave }: SolvingProps): VNode {
  const playback = usePlayback(route, { move: 0n, playing: true, speed: FIRST_SPEED });
  const { move, speed } = playback;
  const step = { position: route.positionAt(move), made: (game.steps[from]?.made ?? 0n) + move };
  const takeOver = (): void => onLeave(step);
  useKeys({ T: takeOver, Escape: () => onLeave() });
  /** Page-wide keys are quiet in fields, and scrubbing leaves the focus in one. */
  function keepKeys(event: KeyboardEvent): void {
    if (letterOf(event) === 'T' && !event.ctrlKey && !event.metaKey && isWithin(event, 'input, select')) takeOver();
  }
  useEffect(() => announce(t`The solver is playing. Press T to take over, or Escape to go back.`), []);
  const [made, total] = [formatNumber(move), formatNumber(route.length)];
  return (
    <>
      <Stats game={game} made={step.made} par={par} />
      <div class="arena">
        <Board puzzle={game.puzzle} position={step.position} moveMs={flightMs(speed)} />
      </div>
      <div class="side solver stack" onKeyDownCapture={keepKeys}>
        <p class="note figures">
          {route.proven ? (
            <Trans>
              <span>Shortest way: move</span> <span>{made}</span> <span>of {total}</span>
            </Trans>
          ) : (
            <Trans>
              <span>Best known way: move</span> <span>{made}</span> <span>of {total}</span>
            </Trans>
          )}
        </p>
        <Transport {...playback} />
        <div class="offers">
          <Button look="primary" shortcut="T" onPress={takeOver}>
            {move === route.length ? t`Finish` : t`Take over`}
          </Button>
          <Button onPress={() => onLeave()}>{t`Back to my game`}</Button>
        </div>
      </div>
    </>
  );
}
