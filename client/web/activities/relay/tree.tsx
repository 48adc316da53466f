import './tree.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { type Call, callsOf } from '../../../../shared/solver/calls.ts';
import { momentAt } from '../../../../shared/solver/moment.ts';
import { outermostCall } from '../../../../shared/solver/trace.ts';
import { CallTree } from '../../lesson/call-tree.tsx';
import { Code } from '../../lesson/code.tsx';
import type { Team } from './team.ts';

/** The calls that the team has made on its tower, each with its holder's name. */
export function Tree({ team: { puzzle, stack, names = [] } }: { readonly team: Team }): VNode | null {
  const root = outermostCall(puzzle, 'recursive');
  if (!root) return null;
  const inOrder = (call: Call): Call[] => [call, ...callsOf(call).flatMap(inOrder)];
  const calls = inOrder(root);
  const holders = new Map(calls.map(({ calledAt }, index) => [calledAt, names[index]]));
  const top = stack.at(-1);
  // Of the calls made so far, the last of a size is the one of that size on the stack.
  const current = calls.slice(0, names.length).findLast(({ number }) => number === top?.disks);
  // Once its first call has returned, a call stands at its own move, which is its middle step.
  const step = !current ? root.returnsAt : top?.done ? (current.calledAt + current.returnsAt) / 2n : current.calledAt;
  return (
    <section class="card relay-tree" aria-label={t`Recursion tree`}>
      <CallTree
        moment={momentAt(root, step)}
        step={step}
        onSeek={undefined}
        nameOf={({ calledAt }) => holders.get(calledAt)}
      />
    </section>
  );
}

interface EndingProps {
  readonly team: Team;
  readonly heading: string;
  /** For one player. */
  readonly news?: string;
}

/** The code, beside what the team did. */
export function Ending({ team, heading, news }: EndingProps): VNode {
  return (
    <div class="relay-ending">
      <header>
        <h1>{heading}</h1>
        {news && <p>{news}</p>}
        <p class="soft">{t`You have just run this code. Each name is one call of it.`}</p>
      </header>
      <Tree team={team} />
      <section class="card relay-code" aria-label={t({ message: 'Code', context: 'program' })}>
        <Code subject={{ puzzle: team.puzzle, method: 'recursive', language: 'pseudocode' }} line={undefined} />
        <dl>
          <dt translate={false}>hanoi(…)</dt>
          <dd>{t`Ask a teammate`}</dd>
          <dt translate={false}>{t({ message: 'move', context: 'pseudocode' })}(…)</dt>
          <dd>{t`Move one disk`}</dd>
        </dl>
      </section>
    </div>
  );
}
