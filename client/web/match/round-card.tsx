import './round-card.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { TIMING } from '../../../shared/limits.ts';
import { taskOf } from '../../../shared/view/state.ts';
import type { Room, RoomState, RoundState } from '../../sdk/index.ts';
import { Board } from '../board/board.tsx';
import { Player } from '../room/player.tsx';
import type { RoomProps } from '../room/room-signals.ts';
import { countMoves } from '../room/wording.ts';
import { sentences, useAnnouncement } from '../ui/use-announcement.ts';
import { Picks } from './picks.tsx';
import { describeRound, isFinal, ROUND_WORDS, roundNumber } from './wording.ts';

const MOST_HEAD_STARTS = 4;

/** A match's round opens with its card, which gives way to the countdown. */
export function isCardUp(room: Room): boolean {
  const { match, round } = room.state;
  return match !== undefined && round?.stage === 'countdown' && room.roomNow() < round.startsAt - TIMING.countdown;
}

export function RoundCard({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const { match, round } = state;
  const seat = live.me.value?.seat;
  const { name, line } = ROUND_WORDS[match?.kind ?? 'tower'];
  const title = describeRound(state);
  const lead = round && seat?.par ? t`Your head start: ${{ moves: countMoves(round.par - seat.par) }}` : '';
  useAnnouncement(sentences(title, name, line, lead));
  if (!match || !round) return null;
  const { puzzle } = taskOf(round, seat);
  const isDouble = roundNumber(state) === match.rounds && match.rounds > 1 && !isFinal(state);
  return (
    <div class="round-card card">
      <header>
        <h1>
          <small>{title}</small> {name}
        </h1>
        {isDouble && <p class="double">{t`Double points`}</p>}
        <p>{line}</p>
      </header>
      <Board puzzle={puzzle} position={puzzle.start} thumbnail />
      {lead && <p class="own-lead">{lead}</p>}
      {isFinal(state) && <Picks live={live} />}
      {!state.class && <HeadStarts state={state} round={round} myId={live.room.playerId} />}
    </div>
  );
}

interface HeadStartsProps {
  readonly state: RoomState;
  readonly round: RoundState;
  readonly myId: string | undefined;
}

function HeadStarts({ state: { players, match }, round, myId }: HeadStartsProps): VNode | null {
  const ahead = players
    .map((player) => ({ player, moves: round.par - taskOf(round, player.seat).par }))
    .filter(({ moves }) => moves > 0);
  if (ahead.length === 0) return match?.headStarts ? <p class="note">{t`Everyone starts level.`}</p> : null;
  const rivals = ahead.filter(({ player }) => player.id !== myId).sort((a, b) => b.moves - a.moves);
  if (rivals.length === 0) return null;
  const others = rivals.length - MOST_HEAD_STARTS;
  return (
    <section class="leads">
      <h2>{t`Head starts, in moves`}</h2>
      <ul>
        {rivals.slice(0, MOST_HEAD_STARTS).map(({ player, moves }) => (
          <li key={player.id}>
            <Player player={player} /> <b class="ahead">{moves}</b>
          </li>
        ))}
        {others > 0 && <li class="others">{t`+${others} more`}</li>}
      </ul>
    </section>
  );
}
