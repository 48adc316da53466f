import './class.css';
import type { VNode } from 'preact';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Move, Position } from '../../../shared/puzzle/puzzle.ts';
import { afterMove, topDisk } from '../../../shared/puzzle/rules.ts';
import { isRight } from '../../../shared/room/run/vote.ts';
import type { RunState, VoteState } from '../../sdk/index.ts';
import { Board } from '../board/board.tsx';
import { Icon } from '../ui/icon.tsx';

export function describeMove(position: Position, [from, to]: Move): string {
  return `Disk ${topDisk(position, from)} from ${formatRod(from)} to ${formatRod(to)}`;
}

interface VoteProps {
  readonly run: RunState;
  readonly vote: VoteState;
}

/** How the class answered, once that is revealed. */
export function Split({ run, vote: { answer, split = [], answered } }: VoteProps): VNode {
  return (
    <ul class="split" aria-label="Answers">
      {split.map(({ move, count }) => {
        const right = answer !== undefined && isRight(move, answer);
        return (
          <li key={String(move)} class={right ? 'right' : undefined} style={{ '--progress': count / (answered || 1) }}>
            <span>
              {describeMove(run.anchorPosition, move)} {right && <Icon name="check" />}
              {right && <span class="unseen">is right</span>}
            </span>
            <b class="figures">{count}</b>
          </li>
        );
      })}
    </ul>
  );
}

/** The question as the whole class may see it: the board alone, since code, stack and tree would give the answer away. */
export function Question({ run, vote, of }: VoteProps & { readonly of: number }): VNode {
  const { anchorPosition, puzzle } = run;
  return (
    <div class="exhibit">
      <section class="main">
        <h1>{vote.answer ? describeMove(anchorPosition, vote.answer) : 'What is the next move?'}</h1>
        <Board
          puzzle={puzzle}
          position={vote.answer ? afterMove(anchorPosition, vote.answer) : anchorPosition}
          moveMs={700}
        />
      </section>
      <aside class="card stack">
        {vote.answer ? (
          <Split run={run} vote={vote} />
        ) : (
          <p class="headcount">
            <b>{vote.answered}</b> of {Math.max(of, vote.answered)} have answered
          </p>
        )}
      </aside>
    </div>
  );
}

export function countPresent({ players }: { readonly players: readonly { readonly connected: boolean }[] }): number {
  return players.filter(({ connected }) => connected).length;
}
