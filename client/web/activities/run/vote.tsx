import '../../class/class.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Trans } from '#trans';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import type { Move, Position } from '../../../../shared/puzzle/puzzle.ts';
import { sameMove } from '../../../../shared/puzzle/puzzle.ts';
import { afterMove, topDisk } from '../../../../shared/puzzle/rules.ts';
import type { RunState, VoteState } from '../../../sdk/index.ts';
import { Board } from '../../board/board.tsx';
import { Icon } from '../../ui/icon.tsx';

/** Many rods allow dozens of answers, which would push the board off the screen. */
const MOST_WRONG = 3;

export function describeMove(position: Position, move: Move): string {
  const [disk = 0, from, to] = [topDisk(position, move[0]), formatRod(move[0]), formatRod(move[1])];
  return t`Disk ${disk} from ${from} to ${to}`;
}

interface VoteProps {
  readonly run: RunState;
  readonly vote: VoteState;
}

/** How the class answered, once that is revealed. */
export function Split({ run, vote: { answer, split = [], answered } }: VoteProps): VNode {
  const isAnswer = (move: Move): boolean => answer !== undefined && sameMove(move, answer);
  const wrong = split.filter(({ move }) => !isAnswer(move)).sort((a, b) => b.count - a.count);
  const rare = wrong.length > MOST_WRONG + 1 ? wrong.slice(MOST_WRONG) : [];
  const others = rare.reduce((sum, { count }) => sum + count, 0);
  return (
    <ul class="split" aria-label={t`Answers`}>
      {split
        .filter((choice) => !rare.includes(choice))
        .map(({ move, count }) => {
          const right = isAnswer(move);
          return (
            <li
              key={String(move)}
              class={right ? 'right' : undefined}
              style={{ '--progress': count / (answered || 1) }}
            >
              <span>
                {describeMove(run.anchorPosition, move)} {right && <Icon name="check" />}
                {right && <span class="unseen">{t`is right`}</span>}
              </span>
              <b class="figures">{count}</b>
            </li>
          );
        })}
      {others > 0 && (
        <li style={{ '--progress': others / answered }}>
          <span>{t`Other moves`}</span>
          <b class="figures">{others}</b>
        </li>
      )}
    </ul>
  );
}

/** The question as the whole class may see it: the board alone, since code, stack and tree would give the answer away. */
export function Question({ run, vote, of }: VoteProps & { readonly of: number }): VNode {
  const { anchorPosition, puzzle } = run;
  const { answered } = vote;
  const present = Math.max(of, answered);
  return (
    <div class="exhibit">
      <section class="main">
        <h1>{vote.answer ? describeMove(anchorPosition, vote.answer) : t`What is the next move?`}</h1>
        <div class="arena">
          {' '}
          <Board
            puzzle={puzzle}
            position={vote.answer ? afterMove(anchorPosition, vote.answer) : anchorPosition}
            moveMs={700}
          />
        </div>
      </section>
      <aside class="card stack">
        {vote.answer ? (
          <Split run={run} vote={vote} />
        ) : (
          <p class="headcount">
            <Trans>
              <b>{answered}</b> of {present} have answered
            </Trans>
          </p>
        )}
      </aside>
    </div>
  );
}

export function countPresent({ players }: { readonly players: readonly { readonly connected: boolean }[] }): number {
  return players.filter(({ connected }) => connected).length;
}
