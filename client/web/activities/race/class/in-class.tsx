import type { VNode } from 'preact';
import { count } from '../../../../../shared/format.ts';
import type { RoomState } from '../../../../sdk/index.ts';
import { describeTask, Outcome, WallBoard } from '../../../class/round.tsx';
import type { ClassScreens, LauncherProps, NextStep, NextStepProps } from '../../../class/screens.ts';
import { race } from '../../../class/starts.ts';
import { EndRound } from '../../../room/actions.tsx';
import { canStart } from '../../../room/offers.ts';
import { PuzzlePicker } from '../../../room/puzzle-picker.tsx';
import { type RoomProps, roundOf } from '../../../room/room-signals.ts';
import { Countdown, RoundClock } from '../../../room/timing.tsx';
import { describeSize, WIN_BY } from '../../../room/wording.ts';
import { Button } from '../../../ui/button.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { attempt } from '../../../ui/messages.tsx';
import { Race } from '../race.tsx';
import { Leaders } from './leaders.tsx';
import { LookBack } from './look-back.tsx';

const isOpen = ({ round }: RoomState): boolean => round?.stage !== 'results';

export const raceInClass: ClassScreens = {
  Launcher,
  nextStep,
  Projector: OnWall,
  pupilScreen: (state, me) => (isOpen(state) && me?.seat?.status === 'playing' ? Race : OwnResult),
  isExclusive: isOpen,
};

function Launcher({ live, onStart }: LauncherProps): VNode {
  const state = live.state.value;
  return (
    <DialogButton label="Race…" heading="A race">
      {(close) =>
        canStart(state) ? (
          <PuzzlePicker
            initial={state.settings}
            action="Start the race"
            onPick={(picked) => attempt(race(live.room, picked).then(close).then(onStart))}
          />
        ) : (
          <p>A race needs at least one pupil. Its choices appear here when one joins.</p>
        )
      }
    </DialogButton>
  );
}

function nextStep(state: RoomState, { live, onReport }: NextStepProps): NextStep {
  const round = roundOf(state);
  const over = round.stage === 'results';
  return {
    heading: `${over ? 'Results' : 'Racing'}: ${describeSize(round.puzzle)}`,
    detail: `${WIN_BY[round.winBy]}. ${round.finished} of ${round.seated} finished. Best possible: ${count(round.par, 'move')}.`,
    actions: over ? (
      <>
        {canStart(state) && <Button onPress={() => live.room.start()}>Race again</Button>}
        <Button look="primary" onPress={onReport}>
          See the report
        </Button>
      </>
    ) : (
      <>
        <RoundClock room={live.room} round={round} />
        <EndRound live={live} />
      </>
    ),
  };
}

function OnWall({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const { round } = state;
  if (!round) return null;
  const over = round.stage === 'results';
  const hasBoard = state.class?.shownId !== undefined || (round.winBy === 'time' && !over);
  const countdown = <Countdown room={live.room} round={round} />;
  return (
    <LookBack live={live}>
      <div class="exhibit">
        {hasBoard && (
          <WallBoard live={live} round={round}>
            {countdown}
          </WallBoard>
        )}
        <aside class="card stack">
          {!hasBoard && <h1>{over ? 'The leaders' : WIN_BY[round.winBy]}</h1>}
          {!hasBoard && !over && (
            <p class="soft">
              {describeTask(round)}, with {describeSize(round.puzzle)}.
            </p>
          )}
          {!hasBoard && round.stage === 'countdown' && <div class="arena">{countdown}</div>}
          <div class="row stats">
            {!over && <RoundClock room={live.room} round={round} />}
            <p class="stat">
              <b>{`${round.finished}/${round.seated}`}</b> finished
            </p>
          </div>
          <Leaders state={state} />
          <p class="note">Best possible: {count(round.par, 'move')}</p>
        </aside>
      </div>
    </LookBack>
  );
}

function OwnResult({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  if (!state.round) return null;
  return (
    <LookBack live={live}>
      <Outcome live={live} round={state.round}>
        <section class="card stack">
          <h2>Leaders</h2>
          <Leaders state={state} />
        </section>
      </Outcome>
    </LookBack>
  );
}
