import './review.css';
import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { placeOf } from '../../../shared/view/standings.ts';
import type { Racer, Replay } from '../../sdk/index.ts';
import { formatClock } from '../language/format.ts';
import { nameInText, Player } from '../room/player.tsx';
import { formatPlace } from '../room/seat-wording.ts';
import { Commentary } from '../stage/commentary.tsx';
import { FeaturedFigures } from '../stage/featured.tsx';
import { revisit, type Setting, type StageProps, usePlayhead, useTimeline } from '../stage/playhead.ts';
import { type Figures, figuresOf } from '../story/figures.ts';
import type { Story } from '../story/story.ts';
import type { Track } from '../story/track.ts';
import { Icon } from '../ui/icon.tsx';
import { type Jump, Transport } from '../ui/transport.tsx';
import { useSampled } from '../ui/use-sampled.ts';
import { reviewLayouts } from './layouts.ts';
import { WasteStrip } from './moves.tsx';
import { Panels } from './panels.tsx';
import { justBefore } from './seek.ts';
import { useStory } from './use-story.ts';
import { JudgedBoard } from './verdict.tsx';

const SCRUBBER_STEP_MS = 50;

/** A place in a round. */
export interface Moment {
  readonly timeMs: number;
  readonly racerId: string;
}

export type Opening = Partial<Moment & Setting>;

export interface ReviewProps {
  readonly replay: Replay;
  readonly myId?: string;
  /** Links then open in another tab, so that this one stays in the room. */
  readonly inRoom?: boolean;
  /** Unless told otherwise, it opens on your costliest mistake, or else on the winner at the start. */
  readonly opening?: Opening;
  /** Shown beside the name of the racer on show. */
  readonly runAction?: (racer: Racer) => ComponentChildren;
  /** Told each moment at which the review stands still, and undefined when it plays. */
  readonly onMoment?: (moment: Moment | undefined) => void;
}

/** A finished round, to play again and to learn from. It fills the box that it is given. */
export function Review(props: ReviewProps): VNode {
  const { replay } = props;
  const story = useStory(replay);
  const [first] = story.ranked;
  return (
    <div class="review" ref={reviewLayouts}>
      {first ? (
        <Reviewed key={replay.id} {...props} story={story} first={first} />
      ) : (
        <p class="no-boards soft">
          {story.hidden > 0
            ? t`No boards are shown. In a class, they are for the teacher alone.`
            : t`No one played this round.`}
        </p>
      )}
    </div>
  );
}

function Reviewed(props: ReviewProps & { readonly story: Story; readonly first: Track }): VNode {
  const { myId, opening, runAction, onMoment, story, first } = props;
  const [shownId, setShownId] = useState(opening?.racerId ?? myId);
  const shown = story.trackOf(shownId) ?? first;
  const show = ({ racer }: Track): void => setShownId(racer.id);
  const figures = useMemo(() => figuresOf(shown), [shown]);
  const end = useMemo(() => {
    const { lastMs } = story;
    return () => lastMs;
  }, [story]);
  const mistake = shown.racer.id === myId ? figures?.worstDetour : undefined;
  const playhead = usePlayhead(end, {
    ...opening,
    timeMs: opening?.timeMs ?? (mistake ? justBefore(shown, mistake.first) : 0),
  });
  useEffect(() => {
    onMoment?.(playhead.playing ? undefined : { timeMs: playhead.now(), racerId: shown.racer.id });
  }, [playhead, shown]);

  const run = props.replay.players.find(({ id }) => id === shown.racer.id);
  const { hidden } = story;
  const stage = { story, playhead, shown };
  const commentary = (
    <Commentary
      {...stage}
      onRevisit={({ timeMs, track }) => {
        show(track);
        revisit(playhead, timeMs);
      }}
    />
  );
  return (
    <div class="review-grid">
      <section class="on-show" aria-label={t`Racer on show`}>
        <header>
          <div class="who">
            <RacerPicker story={story} shown={shown} onShow={show} />
            {run && runAction?.(run)}
          </div>
          <FeaturedFigures {...stage}>
            <Clock {...stage} />
          </FeaturedFigures>
        </header>
        <JudgedBoard {...stage} keepsSeat={props.inRoom === true} commentary={commentary} />
        <WasteStrip {...stage} />
      </section>
      <Panels {...stage} figures={figures} onShow={show} />
      <div class="review-controls">
        <Controls {...stage} figures={figures} />
        {hidden > 0 && <p class="note">{plural(hidden, { other: '# more took part. Not every board is shown.' })}</p>}
      </div>
    </div>
  );
}

/** The list is the browser's own, laid unseen over the name. */
function RacerPicker({ story, shown, onShow }: Omit<StageProps, 'playhead'> & { onShow(track: Track): void }): VNode {
  const { ranked } = story;
  function placeInWords({ racer }: Track): string {
    const place = placeOf(racer.seat);
    return place && story.round.seated > 1 ? formatPlace(place) : '';
  }
  return (
    <div class="racer-picker">
      <Player player={shown.racer} />
      {placeInWords(shown) && <span class="tag">{placeInWords(shown)}</span>}
      {ranked.length > 1 && (
        <>
          <Icon name="forward" />
          <select
            aria-label={t`Racer`}
            value={shown.racer.id}
            onChange={({ currentTarget }) => onShow(story.trackOf(currentTarget.value) ?? shown)}
          >
            {ranked.map((track) => (
              <option key={track.racer.id} value={track.racer.id} translate={false}>
                {placeInWords(track)} {nameInText(track.racer)}
              </option>
            ))}
          </select>
        </>
      )}
    </div>
  );
}

function Clock({ playhead }: StageProps): VNode {
  const time = useSampled(() => formatClock(playhead.now()), playhead.playing);
  return <b role="timer">{time}</b>;
}

function Controls({ figures, ...stage }: StageProps & { readonly figures: Figures | undefined }): VNode {
  const timeline = useTimeline(stage, SCRUBBER_STEP_MS);
  const mistakes = figures?.detours.map(({ first }) => BigInt(justBefore(stage.shown, first))) ?? [];
  const to = mistakes.find((place) => place > timeline.move) ?? mistakes[0];
  const jumps: Jump[] = to === undefined ? [] : [{ icon: 'mistake', label: t`Next mistake`, key: 'M', to }];
  return <Transport {...timeline} jumps={jumps} />;
}
