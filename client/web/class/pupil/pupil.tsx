import './pupil.css';
import { useComputed } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import type { PlayerState, RoomState } from '../../../sdk/index.ts';
import { Race } from '../../race/race.tsx';
import { FollowedLesson, SolverRun } from '../../room/lazy-screens.ts';
import { Player } from '../../room/player.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { Icon } from '../../ui/icon.tsx';
import { useAnnouncement } from '../../ui/use-announcement.ts';
import { Ballot } from './ballot.tsx';
import { Explore } from './explore.tsx';
import { RealName } from './real-name.tsx';
import { Outcome, Welcome } from './waiting.tsx';

/** A pupil's name, and whatever the class is doing. */
export function Pupil({ live }: RoomProps): VNode {
  const Part = useComputed(() => partFor(live.state.value, live.me.value)).value;
  const occasion = useComputed(() => `${live.state.value.activityNumber} ${live.state.value.class?.voteCount}`).value;
  return (
    <div class="pupil fitted stack">
      <OwnName live={live} />
      <Part key={occasion} live={live} />
    </div>
  );
}

function partFor(state: RoomState, me: PlayerState | undefined): FunctionComponent<RoomProps> {
  const { run, round } = state;
  const racing = state.activity === 'race' && round?.stage !== 'results' && me?.seat?.status === 'playing';
  // Asked in the middle of a race, the question waits for its end.
  if (state.class?.asksRealNames && !me?.gaveRealName && !racing) return RealName;
  if (state.paused) return Paused;
  if (run) return run.vote ? Ballot : run.lesson ? FollowedLesson : SolverRun;
  if (!round) return Welcome;
  if (racing) return Race;
  // A board that would take no moves is not shown.
  return state.activity === 'explore' && me?.seat && me.seat.status !== 'gave-up' && !me.watching ? Explore : Outcome;
}

function OwnName({ live }: RoomProps): VNode | null {
  const me = live.me.value;
  if (!me) return null;
  return (
    <p class="own-name">
      <span class="soft">You are</span> <Player player={me} />
    </p>
  );
}

/** It hides the board, since time to think would count for nothing on the clock. */
function Paused(): VNode {
  useAnnouncement('Paused. Eyes on the teacher.');
  return (
    <div class="notice stack paused">
      <Icon name="pause" />
      <h1>Paused</h1>
      <p class="soft">Eyes on the teacher. Your board is kept, and the clock has stopped.</p>
    </div>
  );
}
