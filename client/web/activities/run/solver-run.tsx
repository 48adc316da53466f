import './solver-run.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Trans } from '#trans';
import { isTowerOn } from '../../../../shared/puzzle/puzzle.ts';
import { runMoveAt } from '../../../../shared/view/run-clock.ts';
import { Board } from '../../board/board.tsx';
import { flightMs } from '../../board/motion.ts';
import { formatNumber } from '../../language/format.ts';
import { TakeHosting } from '../../room/actions.tsx';
import { hostName, type RoomProps } from '../../room/room-signals.ts';
import { describeRun } from '../../room/run-quality.ts';
import { describeSize } from '../../room/wording.ts';
import { attempt } from '../../ui/messages.tsx';
import { Transport } from '../../ui/transport.tsx';
import { useSampled } from '../../ui/use-sampled.ts';
import { Remote } from './remote.ts';
import { RunPickerButton } from './run-picker.tsx';

export function SolverRun({ live }: RoomProps): VNode | null {
  const { room } = live;
  const state = live.state.value;
  const { run } = state;
  const remote = useMemo(() => new Remote(room), [room]);
  useSampled(() => run && runMoveAt(run, room.roomNow()), run?.playing === true);
  const now = room.runNow();
  if (!run || !now) return null;

  const { puzzle, playing, speed } = run;
  const length = BigInt(run.length);

  const [size, move, total] = [describeSize(puzzle), formatNumber(now.move), formatNumber(length)];
  const host = hostName(state);
  const wanted = remote.wanted.value;
  return (
    <div class="solver-run fitted">
      <header>
        <h1>{run.method === 'given' ? t`A program's moves for ${size}` : t`Solving ${size}`}</h1>
        <p class="note">{describeRun(run)}</p>
      </header>
      <Board puzzle={puzzle} position={now.position} moveMs={playing ? flightMs(speed) : undefined} />
      <div class="desk card stack">
        <p class={run.length.length > 7 ? 'move-number long' : 'move-number'}>
          <Trans>
            Move <b>{move}</b> <span>of {total}</span>
          </Trans>
        </p>
        {live.isHost.value ? (
          <>
            <Transport
              move={wanted.seek ?? now.move}
              length={length}
              playing={wanted.playing ?? playing}
              speed={wanted.speed ?? speed}
              onChange={(change) => remote.change(change)}
            />
            <div class="exits row">
              <RunPickerButton live={live} label={t`Change puzzle`} />
              <button type="button" class="button" onClick={() => attempt(room.end())}>
                {state.class ? t`End the run` : t`Back to lobby`}
              </button>
            </div>
          </>
        ) : (
          <>
            <progress aria-label={t`Progress`} max={Number(length)} value={Number(now.move)} />
            <p class="note">
              {now.move === length
                ? isTowerOn(puzzle.goal, now.position)
                  ? t`Solved`
                  : t`Stopped`
                : playing
                  ? t({ message: 'Playing', context: 'playback' })
                  : t`Paused`}{' '}
              ·{' '}
              {host === undefined ? (
                t`the teacher has the controls`
              ) : (
                <Trans>
                  <bdi translate={false}>{host}</bdi> has the controls
                </Trans>
              )}
            </p>
            <TakeHosting live={live} />
          </>
        )}
      </div>
    </div>
  );
}
