import './final.css';
import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { taskOf } from '../../../shared/view/state.ts';
import { Board } from '../board/board.tsx';
import { Player } from '../room/player.tsx';
import type { RoomProps } from '../room/room-signals.ts';
import { describeSeat } from '../room/seat-wording.ts';
import { Countdown, RoundClock } from '../room/timing.tsx';
import { LastCall } from './time-bars.tsx';
import { runnersAmong, Track } from './track.tsx';

/** The final, for those who watch it: both boards, as large as fit. */
export function Final({ live, children }: RoomProps & { readonly children?: ComponentChildren }): VNode | null {
  const { round, players, match } = live.state.value;
  if (!round) return null;
  const racers = runnersAmong(players);
  return (
    <div class="final-race fitted">
      <header>
        <h1>{t`The final`}</h1>
        {children}
        <RoundClock room={live.room} round={round} />
        <Countdown room={live.room} round={round} />
      </header>
      <Track racers={racers} winBy={round.winBy} />
      <LastCall live={live} />
      <div class="finalists">
        {racers.map((racer) => {
          const { puzzle } = taskOf(round, racer.seat);
          const picks = match?.finalists?.find(({ playerId }) => playerId === racer.id)?.picks ?? 0;
          return (
            <section key={racer.id}>
              <h2>
                <Player player={racer} />
                {live.me.value?.pick === racer.id && <span class="tag good">{t`Your pick`}</span>}
              </h2>
              <p class="soft">
                {describeSeat(racer.seat)} · {plural(picks, { one: '# pick', other: '# picks' })}
              </p>
              <Board puzzle={puzzle} position={racer.seat.position ?? puzzle.start} />
            </section>
          );
        })}
      </div>
    </div>
  );
}
