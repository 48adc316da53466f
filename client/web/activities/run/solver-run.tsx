import './solver-run.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Trans } from '#trans';
import { runMoveAt } from '../../../../shared/view/run-clock.ts';
import type { RunState } from '../../../sdk/index.ts';
import { formatNumber } from '../../language/format.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeRun } from '../../room/run-quality.ts';
import { describeSize } from '../../room/wording.ts';
import { calmInstant } from '../../solver/calm.ts';
import { CalmBoard, type PlayedProps } from '../../solver/calm-board.tsx';
import { narrate, narrateDetail } from '../../solver/narration.ts';
import { outlineOf } from '../../solver/outline.ts';
import { Ruler } from '../../solver/ruler.tsx';
import { useAnnouncement } from '../../ui/use-announcement.ts';
import { useSampled } from '../../ui/use-sampled.ts';
import { Guesses } from './guesses.tsx';
import { Lanes } from './lanes.tsx';
import { RunDesk } from './run-desk.tsx';
import { useGuess } from './use-guess.ts';

type RunProps = RoomProps & { readonly run: RunState };

export function SolverRun({ live }: RoomProps): VNode | null {
  const { run, activityNumber } = live.state.value;
  return run ? <Played key={activityNumber} live={live} run={run} /> : null;
}

function Played({ live, run }: RunProps): VNode {
  const outline = useMemo(() => outlineOf(run), []);
  const speed = run.playing && !live.state.value.paused ? run.speed : 0;
  const move = useSampled(() => runMoveAt(run, calmInstant(live.room.roomNow(), speed)), speed > 0);
  const View = run.against ? Racing : Solving;
  return <View live={live} run={run} outline={outline} move={move} speed={speed} />;
}

function Solving(props: RunProps & PlayedProps): VNode {
  const { run, outline, move, speed } = props;
  const [size, total] = [describeSize(run.puzzle), formatNumber(outline.timeline.length)];
  const { text, isMoment } = narrate(outline, move, speed);
  useAnnouncement(isMoment && text);
  return (
    <div class="solver-run fitted">
      <header>
        <h1>{run.method === 'given' ? t`A program's moves for ${size}` : t`Solving ${size}`}</h1>
        <p class="note">{describeRun(run)}</p>
      </header>
      <CalmBoard {...props} />
      <section class="explained" aria-label={t`Commentary`}>
        <p class={isMoment ? 'doing moment' : 'doing'}>{text}</p>
        <p class="note">{narrateDetail(outline, move, speed)}</p>
        {/* A pause keeps the chart's scale. */}
        <Ruler outline={outline} move={move} speed={run.speed} />
      </section>
      <aside class="stack">
        <RunDesk {...props}>
          <p class={run.length.length > 7 ? 'move-number long' : 'move-number'}>
            <Trans>
              Move <b>{{ move: formatNumber(move) }}</b> <span>of {total}</span>
            </Trans>
          </p>
        </RunDesk>
      </aside>
    </div>
  );
}

function Racing(props: RunProps & PlayedProps): VNode {
  const { live, run, move } = props;
  const guessing = useGuess(live.room, run, move);
  const { against = [] } = run;
  const [rival] = against;
  const size = describeSize({ ...run.puzzle, rods: 3 });
  return (
    <div class={live.isHost.value ? 'solver-run racing fitted' : 'solver-run racing followed fitted'}>
      <header>
        <h1>{t`Solvers race with ${size}`}</h1>
      </header>
      <Lanes {...props} against={against} isRevealed={guessing.isRevealed} />
      <aside class="stack">
        {rival && <Guesses live={live} run={run} rival={rival} guessing={guessing} />}
        <RunDesk {...props} />
      </aside>
    </div>
  );
}
