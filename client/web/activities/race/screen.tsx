import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Final } from '../../match/final.tsx';
import { RoundCard } from '../../match/round-card.tsx';
import { LastCall } from '../../match/time-bars.tsx';
import { EndRound } from '../../room/actions.tsx';
import type { RoomProps, Screen } from '../../room/room-signals.ts';
import { lazy } from '../../ui/lazy.tsx';
import { type Phase, usePhase } from './phase.ts';
import { Race } from './race.tsx';

// A racer needs none of these in order to play.
const Watch = lazy(async () => (await import('./watch/watch.tsx')).Watch);
const Results = lazy(async () => (await import('./results/results.tsx')).Results);

const SCREENS: Readonly<Record<Phase, Screen>> = {
  card: RoundCard,
  racing: Race,
  watching: ({ live }) => (
    <>
      <LastCall live={live} />
      <Watch live={live} />
    </>
  ),
  final: ({ live }) => (
    <Final live={live}>
      <EndRound live={live} />
    </Final>
  ),
  results: Results,
  break: Results,
  podium: Results,
};

/** A round among friends, from its card to its results. */
export function RaceScreen({ live }: RoomProps): VNode {
  const Part = SCREENS[usePhase(live)];
  useEffect(() => {
    // The countdown is the one time when nothing else is wanted of the phone or its link.
    for (const next of [Watch, Results]) next.preload();
  }, []);
  return <Part live={live} />;
}
