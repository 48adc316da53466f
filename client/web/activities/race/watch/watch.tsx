import './watch.css';
import { t } from '@lingui/core/macro';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RoundState } from '../../../../sdk/index.ts';
import { formatClock, formatNumber } from '../../../language/format.ts';
import { hasMap } from '../../../map/geometry.ts';
import { RaceMap } from '../../../map/race-map.tsx';
import { EndRound, TakeHosting } from '../../../room/actions.tsx';
import { Player } from '../../../room/player.tsx';
import type { RoomProps } from '../../../room/room-signals.ts';
import { RulesForNewcomer } from '../../../room/rules.tsx';
import { describeOwnPart } from '../../../room/seat-wording.ts';
import { Countdown, RoundClock } from '../../../room/timing.tsx';
import { isSmallRound, useLogs } from '../../../room/use-logs.ts';
import { Commentary } from '../../../stage/commentary.tsx';
import { FeaturedBoard, FeaturedFigures } from '../../../stage/featured.tsx';
import { LIVE, revisit, type StageProps, usePlayhead } from '../../../stage/playhead.ts';
import { Racers } from '../../../stage/racers.tsx';
import { Follower } from '../../../story/lead.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Loading } from '../../../ui/notice.tsx';
import { useAnnouncement } from '../../../ui/use-announcement.ts';
import { useSampled } from '../../../ui/use-sampled.ts';
import { useLiveStory } from './live-story.ts';
import { Rewind } from './rewind.tsx';
import { useRewoundNote } from './rewound.ts';

/** How many small boards fill two rows beside the large one. */
const TWO_ROWS = 4;

export function Watch({ live }: RoomProps): VNode | null {
  const round = useComputed(() => live.state.value.round).value;
  return round ? <Round live={live} round={round} /> : null;
}

function Round({ live, round }: RoomProps & { readonly round: RoundState }): VNode | null {
  const { story, edge, online } = useLiveStory(live, round);
  const playhead = usePlayhead(edge, { timeMs: LIVE });
  const [pinnedId, pin] = useState<string>();
  const pinned = story.trackOf(pinnedId);
  const [onMap, setOnMap] = useState(false);
  const follower = useMemo(() => new Follower(round.winBy), []);
  const present = story.tracks.filter(({ racer }) => online.has(racer.id));
  const leaderId = useSampled(() => follower.choose(present, playhead.now())?.racer.id, playhead.playing);
  // A remark's racer stays on show only until the race is live again.
  const [revisitedId, setRevisited] = useState<string>();
  useEffect(() => {
    if (playhead.live) setRevisited(undefined);
  }, [playhead.live]);
  const shown = story.trackOf(revisitedId) ?? pinned ?? story.trackOf(leaderId) ?? story.tracks[0];
  const stage = shown && { story, playhead, shown };
  const others = !playhead.live || isSmallRound(live.room.state) ? story.tracks : [];
  useLogs(live, shown ? [...new Set([shown, ...others].map(({ racer }) => racer.id))] : []);
  useRewoundNote(live.room, round.id, stage);
  if (!shown || !stage) return null;

  const mapped = hasMap(round.puzzle);
  // Until their earlier moves have come, boards stand at a later moment than the playhead.
  const isWaiting = !playhead.live && shown.movesBeforeLog > 0;
  const looks = `${onMap ? ' on-map' : ''}${story.tracks.length > TWO_ROWS ? ' many' : ''}${!playhead.live && story.hasGaps ? ' with-gaps' : ''}`;
  return (
    <div class={`watch fitted${looks}`}>
      <section class="featured" aria-label={t`Featured racer`}>
        <header>
          <h1>
            <Player player={shown.racer} />
          </h1>
          {!isWaiting && (
            <FeaturedFigures {...stage}>
              {!online.has(shown.racer.id) && <span class="tag warn">{t`Offline`}</span>}{' '}
              {shown === pinned && <span class="tag">{t`Pinned`}</span>}
            </FeaturedFigures>
          )}
        </header>
        <div class="arena">
          {isWaiting ? <Loading text={t`Loading earlier moves…`} /> : <FeaturedBoard {...stage} />}
          <Countdown room={live.room} round={round} />
        </div>
      </section>
      <div class="stats">
        {playhead.live ? <RoundClock room={live.room} round={round} /> : <RewoundClock {...stage} />}
        <Finished {...stage} />
        <p class="stat">
          <b>{formatNumber(round.par)}</b> {t`best possible`}
        </p>
      </div>
      {mapped && <RaceMap {...stage} route={round.winBy === 'time'} />}
      <Commentary
        {...stage}
        onRevisit={({ timeMs, track }) => {
          setRevisited(track.racer.id);
          revisit(playhead, timeMs);
        }}
      />
      <Rewind {...stage}>
        {mapped && (
          <button
            type="button"
            class="button square to-map"
            aria-label={t`Map`}
            title={t`Map`}
            aria-pressed={onMap}
            onClick={() => setOnMap(!onMap)}
          >
            <Icon name="map" />
          </button>
        )}
      </Rewind>
      <Racers
        {...stage}
        label={t`Racers. Press one to pin it.`}
        pressed={pinned}
        online={online}
        onPress={(track) => {
          setRevisited(undefined);
          pin(track === pinned ? undefined : track.racer.id);
        }}
      />
      <OwnPart live={live} />
    </div>
  );
}

function RewoundClock({ playhead }: StageProps): VNode {
  const time = useSampled(() => formatClock(playhead.now()), playhead.playing);
  return (
    <p class="stat" role="timer">
      <b>{time}</b> {playhead.playing ? t`rewound` : t`paused`}
    </p>
  );
}

function Finished({ story, playhead }: StageProps): VNode {
  const total = useSampled(() => {
    const [dated, undated] = [story.finishedBy(playhead.now()), story.undatedFinishes];
    // In a rewind, a finish with no time may or may not have happened yet.
    const finished = playhead.live || undated === 0 ? dated + undated : `${dated}+`;
    return `${finished}/${story.round.seated}`;
  });
  return (
    <p class="stat">
      <b>{total}</b> {t`finished`}
    </p>
  );
}

function OwnPart({ live }: RoomProps): VNode | null {
  const me = live.me.value;
  const words = me && describeOwnPart(me);
  useAnnouncement(words);
  if (!me) return null;
  return (
    <div class="own row">
      <p class={me.seat?.status === 'finished' ? 'finished' : 'soft'}>{words}</p>
      <RulesForNewcomer live={live} />
      <EndRound live={live} />
      <TakeHosting live={live} />
    </div>
  );
}
