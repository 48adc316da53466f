import { useComputed } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { TIMING } from '../../../../shared/limits.ts';
import type { PlayerState, RoomState } from '../../../sdk/index.ts';
import { cheer } from '../../match/cheer.ts';
import { isCardUp } from '../../match/round-card.tsx';
import { isFinal, winnersOf } from '../../match/wording.ts';
import type { RoomSignals } from '../../room/room-signals.ts';
import { useSampled } from '../../ui/use-sampled.ts';
import { placeNow } from './place.ts';

/** `results` is a single race's. A match's rounds lead to a `break`, and its last to the `podium`. */
export type Phase = 'card' | 'racing' | 'watching' | 'final' | 'results' | 'break' | 'podium';

/** Where one person is in a round. It also cheers their win, which can come in any of its screens. */
export function usePhase(live: RoomSignals): Phase {
  const phase = useComputed(() => phaseOf(live.state.value, live.me.value)).value;
  const onCard = useSampled(() => isCardUp(live.room), isCardUp(live.room));
  const hasRaced = useRef(false);
  hasRaced.current ||= phase === 'racing';

  const hasWon = useComputed(() => isWinner(live.state.value, live.me.value)).value;
  useEffect(() => {
    if (hasWon && hasRaced.current) cheer();
  }, [hasWon]);

  // A match hurries on by itself, so its racers first get a moment with their finished board.
  const hasFinished = useComputed(() => live.me.value?.seat?.status === 'finished').value;
  const [hasLingered, setLingered] = useState(false);
  const lingers = hasFinished && hasRaced.current && !hasLingered && live.room.state.match !== undefined;
  useEffect(() => {
    const timer = lingers ? setTimeout(() => setLingered(true), TIMING.finishShown) : undefined;
    return () => clearTimeout(timer);
  }, [lingers]);

  const shown = onCard ? 'card' : lingers ? 'racing' : phase;
  const [first] = useState(shown);
  useEffect(() => {
    const winners = winnersOf(live.room.state.match?.standings ?? []).map(({ playerId }) => playerId);
    const myId = live.room.playerId;
    // A projector cheers for anyone.
    const isGlad = myId === undefined ? winners.length > 0 : winners.includes(myId);
    if (shown === 'podium' && first !== 'podium' && isGlad) cheer();
  }, [shown]);
  return shown;
}

function phaseOf(state: RoomState, me: PlayerState | undefined): Phase {
  const { round, match } = state;
  if (round?.stage === 'results') return !match ? 'results' : match.over ? 'podium' : 'break';
  if (me?.seat?.status === 'playing') return 'racing';
  return isFinal(state) && !me?.seat ? 'final' : 'watching';
}

/** The first to finish has won already, where the fastest wins. */
function isWinner(state: RoomState, me: PlayerState | undefined): boolean {
  const { round } = state;
  if (!round || round.seated < 2 || me?.seat?.status !== 'finished') return false;
  return round.stage === 'results' ? me.seat.rank === 1 : placeNow(state, me)?.place === 1;
}
