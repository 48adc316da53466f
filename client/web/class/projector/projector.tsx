import './projector.css';
import type { VNode } from 'preact';
import { Player } from '../../room/player.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { RoomLesson } from '../../run/room-lesson.tsx';
import { SolverRun } from '../../run/solver-run.tsx';
import { Invitation } from '../../share/invitation.tsx';
import { LookBack } from '../look-back.tsx';
import { useTeacherKeys } from '../teacher-keys.ts';
import { countPresent, Question } from '../vote.tsx';
import { JoinLine } from './join-line.tsx';
import { RoundOnWall } from './round.tsx';

/** The newest arrivals, who are the ones looking for their names. */
const MOST_NAMES = 48;

/** A class's watch link. The server sends it no secrets, even in the teacher's browser. */
export function Projector({ live }: RoomProps): VNode {
  const { paused, activity, activityNumber, code, locked } = live.state.value;
  useTeacherKeys(live.room.token === undefined ? undefined : live.room);
  return (
    <div class="projector fitted stack">
      {paused && (
        <p class="paused-flag" role="status">
          Paused
        </p>
      )}
      <Activity key={activityNumber} live={live} />
      {activity !== 'lobby' && <JoinLine code={code} locked={locked} />}
    </div>
  );
}

function Activity({ live }: RoomProps): VNode {
  const state = live.state.value;
  const { run, round } = state;
  if (run?.vote) return <Question run={run} vote={run.vote} of={countPresent(state)} />;
  if (run?.lesson) {
    return (
      <>
        <h1 class="unseen">The lesson</h1>
        <RoomLesson live={live} by={live.room.token === undefined ? undefined : 'keys'} />
      </>
    );
  }
  if (run) return <SolverRun live={live} />;
  if (round) {
    return (
      <LookBack live={live}>
        <RoundOnWall live={live} round={round} />
      </LookBack>
    );
  }
  const here = state.players.filter(({ connected }) => connected);
  return (
    <div class="welcome">
      <Invitation code={state.code} />
      <h1>
        {state.locked
          ? `${here.length} here. The class is locked.`
          : here.length > 0
            ? `${here.length} here`
            : 'Scan the code to join'}
      </h1>
      <ul class="arrivals" aria-label="Who is here">
        {here
          .slice(-MOST_NAMES)
          .reverse()
          .map((player) => (
            <li key={player.id}>
              <Player player={player} />
            </li>
          ))}
      </ul>
    </div>
  );
}
