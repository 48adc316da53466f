import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { makePuzzle, type Position, type Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/view/state.ts';
import type { RoomState, Settings } from '../../../sdk/index.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { Rules } from '../../room/rules.tsx';
import { describeLimit, describePar, describeSettings, WIN_BY } from '../../room/wording.ts';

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
  const { settings } = state;
  const { winBy, timeLimitMs, rule } = settings;
  if (!isSingleRace(state)) {
    // Only the host knows which it will be.
    return (
      <div class="next-race">
        <h1>{live.isHost.value ? t`Five short rounds` : t`Get ready to race`}</h1>
        <Rules rule={rule} />
      </div>
    );
  }
  const terms = [describePar(settings), WIN_BY[winBy], timeLimitMs !== null && describeLimit(timeLimitMs)];
  return (
    <div class="next-race">
      <h1>
        <span class="unseen">{t`Next race:`} </span>
        {describeSettings(settings)}
      </h1>
      <p class="soft">{terms.filter(Boolean).join(' · ')}</p>
      {settings.puzzle && <p class="note">{t`You race a ghost, on its own puzzle. Choosing another sends it away.`}</p>}
      <Rules rule={rule} />
    </div>
  );
}

/** A puzzle like the next round's. The real scramble stays unknown until the countdown. */
export function useSamplePuzzle({ disks, rods, rule, scramble: scrambled, puzzle }: Settings): Puzzle {
  return useMemo(
    () => puzzle ?? makePuzzle({ disks, rods, rule, start: scrambled ? anyStart(disks, rods) : undefined }),
    [disks, rods, rule, scrambled, JSON.stringify(puzzle)],
  );
}

/** Enough for a warm-up, without the solver that grades a real scramble. The largest disk is not yet on the goal. */
function anyStart(disks: number, rods: number): Position {
  return Array.from({ length: disks }, (_, index) => (index === disks - 1 ? 0 : Math.floor(Math.random() * rods)));
}
