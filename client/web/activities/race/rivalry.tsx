// How the race is going, above a racer's board.
import { t } from '@lingui/core/macro';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PlayerState, RoomState, RoundState } from '../../../sdk/index.ts';
import { LastCall } from '../../match/time-bars.tsx';
import { type Runner, Track, USUAL_LANES } from '../../match/track.tsx';
import { nameInText } from '../../room/player.tsx';
import type { RoomProps, RoomSignals } from '../../room/room-signals.ts';
import { formatPlace } from '../../room/seat-wording.ts';
import { announce } from '../../ui/messages.tsx';
import { playSound } from '../../ui/sounds.ts';
import { compareOnTrack, placeNow, runnersIn } from './place.ts';

const OVERTAKE_SHOWN_MS = 2000;

type RoundProps = RoomProps & { readonly round: RoundState };

export function OwnTrack({ live, round: { winBy, seated } }: RoundProps): VNode | null {
  const myId = live.room.playerId;
  // Most updates move no marker.
  useComputed(() => runnersIn(live.state.value, myId).map(markerOf).join()).value;
  if (seated < 2) return null;
  // The lanes go by the seats, so that a class's changing leaders never move the board.
  const lanes = Math.min(seated, USUAL_LANES);
  return <Track racers={runnersIn(live.state.peek(), myId)} winBy={winBy} myId={myId} lanes={lanes} />;
}

function markerOf({ id, name, connected, seat }: Runner): string {
  return `${id} ${name} ${connected} ${seat.status} ${seat.progress}`;
}

/** One line of a steady height: the task until one's first move, then one's place, and at the end the last call. */
export function RaceNews({ live, round, task }: RoundProps & { readonly task: string }): VNode {
  const hasMoved = useComputed(() => live.moveCount.value > 0).value;
  const isRacing = useComputed(() => live.me.value?.seat?.status === 'playing').value;
  const place = useComputed(() => describePlace(live.state.value, live.me.value)).value;
  const overtake = useOvertake(live, round);
  const isCalled = round.lastCallMs !== undefined && round.stage === 'playing' && isRacing;
  useEffect(() => {
    if (!isCalled) return;
    playSound('call');
    announce(t`Last call! Getting closer earns more time.`);
  }, [isCalled]);
  return (
    <div class="race-news">
      {isCalled ? (
        <LastCall live={live} />
      ) : !hasMoved || round.seated < 2 ? (
        <p class="task">{task}</p>
      ) : (
        <p class="own-place">
          <strong>{place}</strong>{' '}
          {overtake && isRacing && (
            <span key={overtake.words} class={overtake.isOwn ? 'overtake gain' : 'overtake'}>
              {overtake.words}
            </span>
          )}
        </p>
      )}
    </div>
  );
}

function describePlace(state: RoomState, me: PlayerState | undefined): string {
  const { finished = 0, seated = 0 } = state.round ?? {};
  const own = placeNow(state, me);
  if (!own) return t`${finished} of ${seated} finished`;
  if (own.place === 1 && me?.seat?.status === 'playing') return own.isJoint ? t`Neck and neck` : t`You lead`;
  const place = formatPlace(own.place);
  return own.isJoint ? t`Joint ${place} of ${seated}` : t`${place} of ${seated}`;
}

interface Overtake {
  readonly rivalId: string;
  readonly words: string;
  readonly isOwn: boolean;
}

/** The latest, for a moment. Drawing level is none: a rival who was ahead must now be behind, or the other way. */
function useOvertake(live: RoomSignals, { winBy }: RoundState): Overtake | undefined {
  const [overtake, setOvertake] = useState<Overtake>();
  const sides = useRef(new Map<string, number>()).current;
  useEffect(() => {
    if (winBy !== 'time') return undefined;
    return live.state.subscribe((state) => {
      const runners = runnersIn(state, live.room.playerId);
      const own = runners.find(({ id }) => id === live.room.playerId);
      if (own?.seat.status !== 'playing') return;
      const passed = runners.filter((rival) => {
        const [before, side] = [sides.get(rival.id), Math.sign(compareOnTrack(rival, own))];
        if (side !== 0) sides.set(rival.id, side);
        return side !== 0 && before === -side;
      });
      const rival = passed.find(({ id }) => sides.get(id) === 1) ?? passed[0];
      if (!rival) {
        const isLevel = (id: string): boolean =>
          runners.some((each) => each.id === id && compareOnTrack(each, own) === 0);
        return setOvertake((shown) => (shown && isLevel(shown.rivalId) ? undefined : shown));
      }
      const [isOwn, name] = [sides.get(rival.id) === 1, nameInText({ ...rival, kind: 'person' })];
      setOvertake({ rivalId: rival.id, isOwn, words: isOwn ? t`You passed ${name}!` : t`${name} passed you` });
      if (isOwn) playSound('overtake');
    });
  }, []);
  // At once, or an earlier timer could still fire and take the next overtake away.
  useLayoutEffect(() => {
    const timer = overtake && setTimeout(() => setOvertake(undefined), OVERTAKE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [overtake]);
  return overtake;
}

/** Over the finished board, for the moment that a match leaves it there. */
export function FinishStamp({ live, round }: RoundProps): VNode | null {
  const words = useComputed(() => {
    const me = live.me.value;
    if (me?.seat?.status !== 'finished') return undefined;
    const own = round.seated > 1 ? placeNow(live.state.value, me) : undefined;
    if (own) return t`${{ place: formatPlace(own.place) }}!`;
    return me.seat.moves === (me.seat.par ?? round.par) ? t`Perfect!` : t`Solved!`;
  }).value;
  return words ? <p class="finish-stamp">{words}</p> : null;
}
