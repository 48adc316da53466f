import type { VNode } from 'preact';
import { hueOf, initialOf } from '../room/player.tsx';
import type { StageProps } from '../stage/playhead.ts';
import type { Track } from '../story/track.ts';
import type { Walker } from './dots.ts';
import { PositionMap } from './map.tsx';

/** The map with a dot for each racer. */
export function RaceMap({ story, playhead, shown, route }: StageProps & { readonly route: boolean }): VNode {
  function walkers(): Walker[] {
    const timeMs = playhead.now();
    return story.tracks.map((track: Track) => ({
      walk: track,
      moves: track.movesBy(timeMs),
      hue: hueOf(track.racer),
      prominent: track === shown,
      label: initialOf(track.racer),
    }));
  }
  return <PositionMap puzzle={story.round.puzzle} route={route} walkers={walkers} running={playhead.playing} />;
}
