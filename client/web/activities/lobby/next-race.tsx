import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { makePuzzle, type Position, type Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/view/state.ts';
import type { RoomState, Settings } from '../../../sdk/index.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { Rules } from '../../room/rules.tsx';
import { lazy } from '../../ui/lazy.tsx';

export const SingleRace = lazy(async () => (await import('./single-race.tsx')).SingleRace);

/** The room in which this host has asked for a single race. */
export const singleRaceIn = signal<string>();

/** A lobby leads to a match, unless its host has chosen a puzzle, or is about to. */
export function isSingleRace({ code, settings }: RoomState): boolean {
  return singleRaceIn.value === code || !hasSettings(settings, DEFAULT_SETTINGS) || settings.puzzle !== undefined;
}

export function hasSettings(settings: Settings, wanted: Settings): boolean {
  const current = new Map(Object.entries(settings));
  return Object.entries(wanted).every(([key, value]) => current.get(key) === value);
}

export function NextRace({ live }: RoomProps): VNode {
  const state = live.state.value;
  if (isSingleRace(state)) return <SingleRace settings={state.settings} />;
  // A guest cannot tell whether the host has a match in mind, or a race on the usual puzzle.
  return (
    <div class="next-race">
      <h1>{live.isHost.value ? t`Five short rounds` : t`Get ready to race`}</h1>
      <Rules rule="classic" />
    </div>
  );
}

/** A puzzle like the next round's. The real scramble stays unknown until the countdown. */
export function useSamplePuzzle({ disks, rods, rule, scramble: scrambled, shape, puzzle }: Settings): Puzzle {
  return useMemo(() => {
    const start = scrambled ? anyStart(disks, rods) : undefined;
    return puzzle ?? makePuzzle({ disks, rods, rule, start, target: shape ? sampleShape(disks) : undefined });
  }, [disks, rods, rule, scrambled, shape, JSON.stringify(puzzle)]);
}

/** The disks dealt round the rods, so that it looks like no tower. The largest is on C. */
function sampleShape(disks: number): Position {
  return Array.from({ length: disks }, (_, index) => 2 - ((disks - 1 - index) % 3));
}

/** Enough for a warm-up, without the solver that grades a real scramble. The largest disk is not yet on the goal. */
function anyStart(disks: number, rods: number): Position {
  return Array.from({ length: disks }, (_, index) => (index === disks - 1 ? 0 : Math.floor(Math.random() * rods)));
}
