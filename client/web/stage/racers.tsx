import './racers.css';
import { plural, t } from '@lingui/core/macro';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Puzzle } from '../../../shared/puzzle/puzzle.ts';
import type { WinBy } from '../../sdk/index.ts';
import { Board, MOVE_MS } from '../board/board.tsx';
import { formatNumber } from '../language/format.ts';
import { Player } from '../room/player.tsx';
import { describeSeat } from '../room/seat-wording.ts';
import { type GapAt, gapsAmong } from '../story/lead.ts';
import type { Standing, Track } from '../story/track.ts';
import { useSampled } from '../ui/use-sampled.ts';
import { coarsely, type Playhead, type StageProps } from './playhead.ts';
import { useVisibleRange } from './visible-range.ts';

/** In a larger crowd, flying disks in thumbnails are only noise and work. */
const MOST_ANIMATED = 6;
/** A crowd's boards change together, so that most frames have none to draw. */
const CROWD_STEP_MS = 400;

/** Coarse enough that the boards of one beat share an instant, and so the work of finding the front. */
const SHARED_STEP_MS = 50;

interface RacersProps extends StageProps {
  readonly label: string;
  readonly pressed: Track | undefined;
  /** Everyone, unless given. */
  readonly online?: ReadonlySet<string>;
  onPress(track: Track): void;
}

/** Everyone's board, in the order of their seats. */
export function Racers({ story, playhead, shown, label, pressed, online, onPress }: RacersProps): VNode {
  const crowd = story.tracks.length > MOST_ANIMATED;
  const gapAt = useMemo(() => gapsAmong(story.tracks, story.round.winBy), [story.tracks]);
  const list = useRef<HTMLUListElement>(null);
  const [first, last] = useVisibleRange(list, story.tracks.length);
  const beat = useSignal(0);
  useEffect(() => {
    const timer = crowd && playhead.playing ? setInterval(() => beat.value++, CROWD_STEP_MS) : undefined;
    return () => clearInterval(timer);
  }, [crowd, playhead.playing]);
  return (
    <ul ref={list} class={story.tracks.length > 2 ? 'racers crowd' : 'racers'} aria-label={label}>
      {story.tracks.map((track, seat) => (
        <Racer
          key={track.racer.id}
          track={track}
          puzzle={story.round.puzzle}
          winBy={story.round.winBy}
          playhead={playhead}
          beat={crowd ? beat : undefined}
          inSight={!crowd || (seat >= first && seat <= last)}
          shown={track === shown}
          pressed={track === pressed}
          offline={online?.has(track.racer.id) === false}
          gapAt={gapAt}
          onPress={onPress}
        />
      ))}
    </ul>
  );
}

interface RacerProps {
  readonly track: Track;
  readonly puzzle: Puzzle;
  readonly winBy: WinBy;
  readonly playhead: Playhead;
  /** In a crowd, rises whenever it is time to draw again. */
  readonly beat: ReadonlySignal<number> | undefined;
  readonly inSight: boolean;
  readonly shown: boolean;
  readonly pressed: boolean;
  readonly offline: boolean;
  readonly gapAt: GapAt;
  onPress(track: Track): void;
}

/** Of hundreds, only those in sight follow the race, and only those that have changed are drawn again. */
function Racer(props: RacerProps): VNode {
  const { track, puzzle, winBy, playhead, beat, inSight, shown, pressed, offline, gapAt, onPress } = props;
  const crowd = beat !== undefined;
  if (inSight) beat?.value;
  const read = (): readonly [Standing, number] => {
    const timeMs = coarsely(playhead, crowd ? SHARED_STEP_MS : 1);
    return [track.at(timeMs), gapAt(track, timeMs)];
  };
  const summarise = ([{ moves, status }, gap]: readonly [Standing, number]): string => `${moves} ${status} ${gap}`;
  useSampled(() => summarise(read()), !crowd && playhead.playing);
  const [standing, gap] = read();
  const { moves } = standing;
  const position = inSight ? track.positionAfter(moves) : undefined;
  const board = useMemo(
    () => position && <Board puzzle={puzzle} position={position} moveMs={crowd ? 0 : MOVE_MS} thumbnail />,
    [position === undefined, moves],
  );
  const player = useMemo(() => <Player player={track.racer} />, [track.racer.name]);
  return (
    <li class={inSight ? undefined : 'away'}>
      <button
        type="button"
        class={shown ? 'racer shown' : 'racer'}
        aria-pressed={pressed}
        onClick={() => onPress(track)}
      >
        {player}
        {board}
        <span class={standing.status === 'finished' ? 'standing finished' : 'standing'}>
          {winBy === 'moves' && standing.status === 'finished'
            ? `✓ ${plural(moves, { one: '# move', other: '# moves' })}`
            : describeSeat(standing)}
          {offline ? <span class="tag warn">{t`Offline`}</span> : gap > 0 && <b> +{formatNumber(gap)}</b>}
        </span>
      </button>
    </li>
  );
}
