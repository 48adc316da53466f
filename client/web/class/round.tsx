// What a race and exploring share in a class.

import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { taskOf } from '../../../shared/view/state.ts';
import type { RoundState, SeatState } from '../../sdk/index.ts';
import { Board } from '../board/board.tsx';
import { RULE_SENTENCES } from '../board/rules.ts';
import { Player } from '../room/player.tsx';
import type { RoomProps } from '../room/room-signals.ts';
import { describeOwnPart, describeSeat } from '../room/seat-wording.ts';
import { describeBest } from '../room/wording.ts';
import { Button } from '../ui/button.tsx';
import { sentences, useAnnouncement } from '../ui/use-announcement.ts';

type RoundProps = RoomProps & { readonly round: RoundState; readonly children?: ComponentChildren };

export function describeTask({ puzzle }: RoundState): string {
  return puzzle.target ? t`Build the shape` : t`Move the tower to ${{ goal: formatRod(puzzle.goal) }}`;
}

/** On the projector: the board that the teacher shows, or else the start. Its children lie over it. */
export function WallBoard({ live, round, children }: RoundProps): VNode {
  const state = live.state.value;
  const { puzzle } = round;
  const shown = state.players.find(({ id }) => id === state.class?.shownId);
  const rule =
    puzzle.rule === 'classic' ? t`One disk at a time, never a larger on a smaller.` : RULE_SENTENCES[puzzle.rule];
  return (
    <section class="main">
      <h1>{shown ? <Player player={shown} /> : describeTask(round)}</h1>
      <p class="soft">{shown ? describeSeat(shown.seat) : rule}</p>
      <div class="arena">
        <Board key={shown?.id} puzzle={puzzle} position={shown?.seat?.position ?? puzzle.start} />
        {children}
      </div>
    </section>
  );
}

export function headingFor(seat: SeatState | undefined, round: RoundState): string {
  if (seat?.status === 'finished') return seat.moves === taskOf(round, seat).par ? t`Perfect!` : t`Solved!`;
  return round.stage === 'results' ? t`The race is over` : t`Watching`;
}

/** For a pupil who is not playing: their own result, with no rank, since someone's would be last. */
export function Outcome({ live, round, children }: RoundProps): VNode {
  const me = live.me.value;
  const words = me ? describeOwnPart(me) : '';
  const heading = headingFor(me?.seat, round);
  useAnnouncement(sentences(heading, words));
  return (
    <div class="outcome-card stack">
      <header>
        <h1>{heading} </h1>
        <p>{words}</p>
        <p class="note">{describeBest(taskOf(round, me?.seat).par)}</p>
      </header>
      {me?.watching && (
        <Button look="primary" onPress={() => live.room.setWatching(false)}>
          {t`Take part again`}
        </Button>
      )}
      {children}
    </div>
  );
}
