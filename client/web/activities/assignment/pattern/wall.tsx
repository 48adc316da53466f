// Find the pattern, on the projector and the desk. It names no one.
import './pattern.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Trans } from '#trans';
import { GUESSES, hasReached, PATTERN_DISKS } from '../../../../../shared/view/assignment.ts';
import type { Split } from '../../../../../shared/view/split.ts';
import type { AssignmentState } from '../../../../sdk/index.ts';
import { formatNumber } from '../../../language/format.ts';
import type { RoomProps } from '../../../room/room-signals.ts';
import { Monks } from '../../../solver/monks.tsx';
import { assignmentOf } from '../work.ts';
import { Rule } from './rule.tsx';
import { GUESS_NAMES, GUESS_QUESTION, GUESS_TERMS } from './wording.ts';

const NAMED_PREDICTIONS = 7;

export function PatternWall({ live }: RoomProps): VNode {
  const assignment = assignmentOf(live.state.value);
  const { stage = 'table', answered } = assignment.pattern ?? {};
  const guessed = answered?.guess ?? 0;
  const wall = (heading: string, content: VNode): VNode => (
    <div class="pattern-wall">
      <h1>{heading}</h1>
      {content}
    </div>
  );
  switch (stage) {
    case 'table':
      return wall(t`How few moves can we do it in?`, <ClassTable assignment={assignment} />);
    case 'predictions':
      return wall(
        t`How many moves will 5 disks take?`,
        <div class="side-by-side">
          <ClassTable assignment={assignment} />
          <Predictions assignment={assignment} />
        </div>,
      );
    case 'guessing':
      return wall(
        GUESS_QUESTION,
        <>
          <p>{GUESS_TERMS}</p>
          <p class="headcount">
            <Trans>
              <b>{guessed}</b> guessed so far
            </Trans>
          </p>
        </>,
      );
    case 'guesses':
      return wall(GUESS_QUESTION, <Guesses assignment={assignment} />);
    case 'rule':
      return wall(t`Double it, and add one`, <Rule />);
    case 'monks':
      return wall(t`The monks’ tower`, <Monks now={() => live.room.serverNow()} />);
  }
}

/** The teacher sees the answers before the class does. */
export function PatternDesk({ live }: RoomProps): VNode {
  const assignment = assignmentOf(live.state.value);
  const isGuessing = assignment.pattern && hasReached(assignment.pattern, 'guessing');
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard too
    <section class="pattern-desk stack" aria-label={t`The class’s answers`} tabIndex={0}>
      {isGuessing ? (
        <Guesses assignment={assignment} />
      ) : (
        <>
          <ClassTable assignment={assignment} />
          {Boolean(assignment.pattern?.predictions?.length) && <h2>{t`Predictions`}</h2>}
          <Predictions assignment={assignment} />
        </>
      )}
    </section>
  );
}

interface PartProps {
  readonly assignment: AssignmentState;
}

function ClassTable({ assignment: { tasks, pattern } }: PartProps): VNode {
  return (
    <table class="pattern-table card">
      <thead>
        <tr>
          <th scope="col">{t`Disks`}</th>
          <th scope="col">{t`Our fewest moves`}</th>
          <th scope="col">{t`Found by`}</th>
        </tr>
      </thead>
      <tbody>
        {tasks.map(({ tally }, index) => {
          // The quickest pupil's test would answer everyone's prediction.
          const isHidden = index + 1 === PATTERN_DISKS && pattern?.stage === 'table';
          const { fewest, withFewest = 0 } = isHidden ? {} : (tally ?? {});
          return (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              <td>
                <b key={fewest}>{fewest ?? '?'}</b>
              </td>
              <td class="finders">{withFewest > 0 && plural(withFewest, { one: '# pupil', other: '# pupils' })}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Predictions({ assignment: { pattern } }: PartProps): VNode | null {
  const { predictions = [], answered } = pattern ?? {};
  if (predictions.length === 0) return null;
  // The commonest come first, and the rest share the last row, so that everyone is counted.
  const named = predictions.slice(0, NAMED_PREDICTIONS).sort((a, b) => a.value - b.value);
  const others = named.reduce((left, { count }) => left - count, answered?.prediction ?? 0);
  const splits = named.map(({ value, count }) => ({ value: formatNumber(value), count }));
  if (others > 0) splits.push({ value: t`Other numbers`, count: others });
  return <Bars label={t`Predictions`} splits={splits} />;
}

function Guesses({ assignment: { pattern } }: PartProps): VNode {
  const counts = new Map(pattern?.guesses?.map(({ value, count }) => [value, count]));
  const splits = GUESSES.map((guess) => ({ value: GUESS_NAMES[guess], count: counts.get(guess) ?? 0 }));
  return <Bars label={t`Guesses`} splits={splits} />;
}

function Bars({ label, splits }: { readonly label: string; readonly splits: readonly Split<string>[] }): VNode {
  const most = Math.max(1, ...splits.map(({ count }) => count));
  return (
    <ul class="split card" aria-label={label}>
      {splits.map(({ value, count }) => (
        <li key={value} style={{ '--progress': count / most }}>
          <b>{value}</b> <span class="soft">{plural(count, { one: '# pupil', other: '# pupils' })}</span>
        </li>
      ))}
    </ul>
  );
}
