import './bests.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatNumber } from '../../language/format.ts';
import { longestStreakOf, streakOf } from './days.ts';
import { days } from './memory.ts';
import { today } from './today.ts';

/** The daily puzzle's records. */
export function Streaks(): VNode {
  const inDays = (count: number): string => plural(count, { one: '# day', other: '# days' });
  const figures = [
    [t`Streak`, inDays(streakOf(days.value, today.value))],
    [t`Longest streak`, inDays(longestStreakOf(days.value))],
    [t`Days solved`, formatNumber(days.value.filter(({ tries }) => tries.length > 0).length)],
  ];
  return (
    <div class="bests">
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
