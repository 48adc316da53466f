// Find the pattern, on a pupil's device. No screen here shows the best possible.
import './pattern.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasReached, PATTERN_DISKS } from '../../../../../shared/view/assignment.ts';
import type { RoomProps } from '../../../room/room-signals.ts';
import { assignmentOf, useOpenTry } from '../work.ts';
import { Ladder, type Step } from './ladder.tsx';
import { Mark } from './mark.tsx';
import { Guessing, Predict } from './questions.tsx';
import { Rule } from './rule.tsx';
import { Tower } from './tower.tsx';

export function PatternPupil({ live }: RoomProps): VNode {
  const state = live.state.value;
  const { round } = state;
  const { pattern = { stage: 'table' } } = assignmentOf(state);
  const work = live.me.value?.work ?? { tasks: [] };
  const own = useOpenTry(live, true);
  const [question, setQuestion] = useState<'mark' | 'predict'>();
  const toLadder = (): void => setQuestion(undefined);

  async function take(step: Step): Promise<void> {
    const needsPrediction = step === PATTERN_DISKS - 1 && work.answers?.prediction === undefined;
    if (typeof step === 'string' || needsPrediction) return setQuestion(step === 'mark' ? step : 'predict');
    await own.begin(step);
  }

  if (hasReached(pattern, 'rule')) {
    return (
      <div class="pattern-scroll stack">
        <header>
          <h1>{t`Double it, and add one`}</h1>
        </header>
        <Rule />
      </div>
    );
  }
  if (hasReached(pattern, 'guessing')) return <Guessing live={live} isOpen={pattern.stage === 'guessing'} />;
  if (own.isShown && round) return <Tower key={round.id} live={live} round={round} own={own} />;
  if (question === 'mark' && work.route) return <Mark live={live} work={work} route={work.route} onDone={toLadder} />;
  if (question === 'predict') {
    return (
      <Predict live={live} work={work} onBack={toLadder} onDone={() => own.begin(PATTERN_DISKS - 1).then(toLadder)} />
    );
  }
  return <Ladder work={work} onStep={take} />;
}
