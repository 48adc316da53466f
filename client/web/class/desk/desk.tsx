import './desk.css';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roomPath } from '../../paths.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { RoomLesson } from '../../run/room-lesson.tsx';
import { SolverRun } from '../../run/solver-run.tsx';
import { Invitation } from '../../share/invitation.tsx';
import { Button } from '../../ui/button.tsx';
import { landOn } from '../../ui/focus.ts';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/messages.tsx';
import { openProjector } from '../projector-window.ts';
import { useTeacherKeys } from '../teacher-keys.ts';
import { countPresent, Question } from '../vote.tsx';
import { Activities } from './activities.tsx';
import { NextStep } from './next-step.tsx';
import { Pupils } from './pupils.tsx';
import { ReportPage } from './report.tsx';

export function Desk({ live }: RoomProps): VNode {
  const { room } = live;
  const [reporting, setReporting] = useState(false);
  const [starts, setStarts] = useState(0);
  const paused = useComputed(() => live.state.value.paused).value;
  const activity = useComputed(() => live.state.value.activity).value;
  useTeacherKeys(room);
  const heading = useRef<HTMLHeadingElement>(null);
  // A dialog gives the focus back to its button, which would take the space bar from the lesson.
  useLayoutEffect(() => {
    if (starts > 0 && heading.current) landOn(heading.current);
  }, [starts]);

  function showStarted(): void {
    setReporting(false);
    setStarts((before) => before + 1);
  }

  function project(): void {
    if (!openProjector(roomPath(room.code, 'watch')))
      toast('The browser blocked the window. Allow pop-ups for this site.');
  }

  return (
    <div class="teacher" data-showing={reporting ? 'report' : activity}>
      <nav class="row spread" aria-label="Desk">
        <div class="row">
          <Activities live={live} onStart={showStarted} />
        </div>
        <div class="row">
          <Button look={paused ? 'primary' : ''} shortcut="P" onPress={() => room.class.setPaused(!paused)}>
            <Icon name={paused ? 'play' : 'pause'} />
            {paused ? 'Resume all' : 'Pause all'}
          </Button>
          <Button onPress={project}>Projector</Button>
          <Button pressed={reporting} onPress={() => setReporting(!reporting)}>
            Report
          </Button>
        </div>
      </nav>
      {reporting ? (
        <>
          <ReportPage live={live} />
          {/* The class still sees the lesson, so the clicker goes on driving it. */}
          <div hidden>{activity === 'run' && <Stage live={live} />}</div>
        </>
      ) : (
        <>
          <NextStep live={live} headingRef={heading} onReport={() => setReporting(true)} />
          <Stage live={live} />
          <Pupils live={live} />
        </>
      )}
    </div>
  );
}

/** In a round, the pupils' boards are the stage. */
function Stage({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const { run, round, code, activityNumber } = state;
  if (round) return null;
  return (
    <div key={activityNumber} class="podium stack">
      {!run && <Invitation code={code} />}
      {run?.vote && <Question run={run} vote={run.vote} of={countPresent(state)} />}
      {run && !run.vote && (run.lesson ? <RoomLesson live={live} by="controls" /> : <SolverRun live={live} />)}
    </div>
  );
}
