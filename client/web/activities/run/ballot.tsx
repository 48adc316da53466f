import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Move, sameMove } from '../../../../shared/puzzle/puzzle.ts';
import { afterMove } from '../../../../shared/puzzle/rules.ts';
import { RefusalError, type RunState, type VoteState } from '../../../sdk/index.ts';
import { Board } from '../../board/board.tsx';
import { HowToMove, PlayBoard } from '../../board/play-board.tsx';
import { playable } from '../../board/playable.ts';
import { insist } from '../../room/insist.ts';
import type { RoomProps, RoomSignals } from '../../room/room-signals.ts';
import { Button } from '../../ui/button.tsx';
import { showFailure } from '../../ui/messages.tsx';
import { sentences, useAnnouncement } from '../../ui/use-announcement.ts';
import { describeMove, Split } from './vote.tsx';

interface VoteProps extends RoomProps {
  readonly run: RunState;
  readonly vote: VoteState;
}

export function Ballot({ live }: RoomProps): VNode | null {
  const { run } = live.state.value;
  if (!run?.vote) return null;
  const Part = run.vote.answer ? Marked : Answering;
  return <Part live={live} run={run} vote={run.vote} />;
}

/** The answer is a move on one's own board. */
function Answering({ live, run: { puzzle, anchorPosition: asked } }: VoteProps): VNode {
  const ballot = live.me.value?.ballot;
  const { position, tower } = useMemo(() => {
    const position = signal(ballot ? afterMove(asked, ballot) : asked);
    let latest: Move | undefined;
    const tower = playable(puzzle, position, (move) => {
      latest = move;
      position.value = afterMove(asked, move);
      cast(live, move, () => move === latest);
    });
    return { position, tower };
  }, []);
  useLayoutEffect(() => {
    live.lateNews.value = undefined;
  }, []);
  const moved = String(position.value) !== String(asked);
  const stored = ballot && String(afterMove(asked, ballot)) === String(position.value);
  const answer = ballot ? describeMove(asked, ballot) : '';
  const ownAnswer = t`Your answer: ${answer}`;
  useAnnouncement(stored ? sentences(ownAnswer) : !moved && t`What is the next move? Make it on your board.`);

  function takeBack(): void {
    position.value = asked;
  }

  return (
    <>
      <header>
        <h1>{t`What is the next move?`}</h1>
        <p class="soft">{t`Make it on your board.`}</p>
      </header>
      <PlayBoard tower={tower} locked={moved}>
        {stored ? (
          <p class="own-answer">{ownAnswer}</p>
        ) : moved ? (
          <p>
            {live.connection.value === 'connected'
              ? t`Sending…`
              : t`Your answer has not reached your teacher yet. Keep this page open.`}
          </p>
        ) : ballot ? (
          <p>{t`Until you make another, your answer stays: ${answer}`}</p>
        ) : (
          <HowToMove rods={puzzle.rods} />
        )}
      </PlayBoard>
      {/* It goes with its button, so that the focus passes to the question and not to an empty row. */}
      <div key={String(moved)} class="row foot">
        {moved && <Button onPress={takeBack}>{t`Change my answer`}</Button>}
      </div>
    </>
  );
}

/** An answer is wanted for as long as its vote is open, however long the outage. */
async function cast({ room, me, lateNews }: RoomSignals, move: Move, isLatest: () => boolean): Promise<void> {
  const number = room.state.class?.voteCount;
  const isSameVote = (): boolean => room.state.class?.voteCount === number && room.state.run?.vote !== undefined;
  const isOpen = (): boolean => isSameVote() && !room.state.run?.vote?.answer;
  try {
    await insist(
      () => room.class.vote(...move),
      () => isLatest() && isOpen(),
    );
  } catch (error) {
    const stored = isSameVote() && me.peek()?.ballot;
    if (!isLatest() || (stored && sameMove(stored, move))) return;
    if (isOpen() || !(error instanceof RefusalError)) showFailure(error);
    else lateNews.value = t`Your last answer did not reach your teacher in time, so it did not count.`;
  }
}

function Marked({ live, run, vote }: VoteProps): VNode | null {
  const ballot = live.me.value?.ballot;
  const { answer } = vote;
  const mark = !ballot || !answer ? t`The answer` : sameMove(ballot, answer) ? t`Right!` : t`Not this time`;
  const said = answer ? describeMove(run.anchorPosition, answer) : '';
  useAnnouncement(sentences(mark, said));
  if (!answer) return null;
  return (
    <div class="exhibit">
      <section class="main">
        <h1>{mark}</h1>
        <p class="soft">{said}</p>
        <div class="arena">
          <Board puzzle={run.puzzle} position={afterMove(run.anchorPosition, answer)} />
        </div>
      </section>
      <aside class="card">
        <Split run={run} vote={vote} />
      </aside>
    </div>
  );
}
