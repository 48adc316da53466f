import { t } from '@lingui/core/macro';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { formatRod } from '../../../../../shared/puzzle/notation.ts';
import type { RoomState } from '../../../../sdk/index.ts';
import { Outcome, WallBoard } from '../../../class/round.tsx';
import type { ClassScreens, LauncherProps, NextStep, NextStepProps } from '../../../class/screens.ts';
import { race } from '../../../class/starts.ts';
import { Final } from '../../../match/final.tsx';
import { RoundCard } from '../../../match/round-card.tsx';
import { LastCall } from '../../../match/time-bars.tsx';
import { describeRound } from '../../../match/wording.ts';
import { EndRound } from '../../../room/actions.tsx';
import { canStart } from '../../../room/offers.ts';
import { PuzzlePicker } from '../../../room/puzzle-picker.tsx';
import { type RoomProps, roundOf, type Screen } from '../../../room/room-signals.ts';
import { Countdown, RoundClock } from '../../../room/timing.tsx';
import { describeBest, describeSize, WIN_BY } from '../../../room/wording.ts';
import { Button } from '../../../ui/button.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { attempt } from '../../../ui/messages.tsx';
import { sentences } from '../../../ui/use-announcement.ts';
import { type Phase, usePhase } from '../phase.ts';
import { Race } from '../race.tsx';
import { Leaders } from './leaders.tsx';
import { LookBack } from './look-back.tsx';
import { ClassBreak, ClassPodium, MatchLauncher, nextInMatch } from './match.tsx';

const isOpen = ({ round }: RoomState): boolean => round?.stage !== 'results';

export const raceInClass: ClassScreens = {
  Launcher,
  more: [[MatchLauncher, t`Five short races, with head starts and a podium.`]],
  nextStep,
  Projector: ({ live }) => <InPhase live={live} screens={ON_WALL} />,
  pupilScreen: () => ForPupil,
  isExclusive: (state) => isOpen(state) || state.match?.over === false,
};

type Screens = Readonly<Record<Phase, Screen>>;

const AROUND_ROUNDS = { card: RoundCard, racing: Race, final: Final, podium: ClassPodium };
const ON_WALL: Screens = { ...AROUND_ROUNDS, watching: OnWall, results: OnWall, break: ClassBreak };
const FOR_PUPIL: Screens = {
  ...AROUND_ROUNDS,
  watching: OwnResult,
  results: OwnResult,
  break: ({ live }) => (
    <LookBack live={live}>
      <ClassBreak live={live} />
    </LookBack>
  ),
};

function ForPupil({ live }: RoomProps): VNode {
  return <InPhase live={live} screens={FOR_PUPIL} />;
}

function InPhase({ live, screens }: RoomProps & { readonly screens: Screens }): VNode {
  const phase = usePhase(live);
  // A board that the teacher shows comes before anything else on the wall.
  const isShowing = useComputed(() => screens === ON_WALL && live.state.value.class?.shownId !== undefined).value;
  const Part = screens[isShowing ? 'watching' : phase];
  return <Part live={live} />;
}

function Launcher({ live, onStart }: LauncherProps): VNode {
  const state = live.state.value;
  return (
    <DialogButton label={t`Race…`} heading={t`A race`}>
      {(close) =>
        canStart(state) ? (
          <PuzzlePicker
            initial={state.settings}
            action={t`Start the race`}
            onPick={(picked) => attempt(race(live.room, picked).then(close).then(onStart))}
          />
        ) : (
          <p>{t`A race needs at least one pupil. Its choices appear here when one joins.`}</p>
        )
      }
    </DialogButton>
  );
}

function nextStep(state: RoomState, { live, onReport }: NextStepProps): NextStep {
  if (state.match) return nextInMatch(state, state.match, { live, onReport });
  const round = roundOf(state);
  const over = round.stage === 'results';
  const { finished, seated } = round;
  const size = describeSize(round.puzzle);
  return {
    heading: over ? t`Results: ${size}` : t`Racing: ${size}`,
    detail: sentences(WIN_BY[round.winBy], t`${finished} of ${seated} finished.`, describeBest(round.par)),
    actions: over ? (
      <>
        {canStart(state) && <Button onPress={() => live.room.start()}>{t`Race again`}</Button>}
        <Button look="primary" onPress={onReport}>
          {t`See the report`}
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
  const [goal, size] = [formatRod(round.puzzle.goal), describeSize({ ...round.puzzle, target: undefined })];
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
          {state.match && <p class="soft">{describeRound(state)}</p>}
          {!hasBoard && <h1>{over ? t`The leaders` : WIN_BY[round.winBy]}</h1>}
          {!hasBoard && !over && (
            <p class="soft">
              {round.puzzle.target ? t`Build the shape, with ${size}.` : t`Move the tower to ${goal}, with ${size}.`}
            </p>
          )}
          {!hasBoard && round.stage === 'countdown' && <div class="arena">{countdown}</div>}
          <div class="row stats">
            {!over && <RoundClock room={live.room} round={round} />}
            <p class="stat">
              <b>{`${round.finished}/${round.seated}`}</b> {t`finished`}
            </p>
          </div>
          <LastCall live={live} />
          <Leaders state={state} />
          <p class="note">{describeBest(round.par)}</p>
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
          <LastCall live={live} />
          <h2>{t`Leaders`}</h2>
          <Leaders state={state} />
        </section>
      </Outcome>
    </LookBack>
  );
}
