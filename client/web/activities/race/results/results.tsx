import './results.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { standings } from '../../../../../shared/view/standings.ts';
import { Board } from '../../../board/board.tsx';
import { replayLink } from '../../../review/link.ts';
import type { Opening } from '../../../review/review.tsx';
import { GuestAction, JoinLink, TakeHosting, Waiting } from '../../../room/actions.tsx';
import { canStart } from '../../../room/offers.ts';
import type { RoomProps } from '../../../room/room-signals.ts';
import { RulesForNewcomer } from '../../../room/rules.tsx';
import { isSmallRound, useReplay } from '../../../room/use-logs.ts';
import { describeBest, describeSize, WIN_BY } from '../../../room/wording.ts';
import { LinkBox } from '../../../share/link-box.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { announce, attempt, toast } from '../../../ui/messages.tsx';
import { Loading } from '../../../ui/notice.tsx';
import { useStepAside } from '../../../ui/use-step-aside.ts';
import { Review, takeRewound } from '../watch/rewound.ts';
import { describePlace, headline } from './headline.ts';
import { Ranking } from './ranking.tsx';
import { Recap } from './recap.tsx';

const LEADERS = 10;

/** A review is part of this screen, so whatever the room does next takes the reviewer along. */
export function Results({ live }: RoomProps): VNode | null {
  const { room } = live;
  const state = live.state.value;
  const { round } = state;
  const ranked = standings(state);
  const outcome = headline(state, room.playerId);
  const place = round ? describePlace(live.me.value?.seat, round.seated) : '';
  const [reviewed, review] = useStepAside<Opening>();
  useLayoutEffect(() => {
    const rewound = takeRewound(room, round?.id);
    if (!rewound) return announce(`${outcome} ${place}`);
    review(rewound);
    toast(t`The round is over. See the results when you like.`);
  }, []);
  // A large round's logs are megabytes, so all but a few wait to be asked for.
  const [wantsAll, setWantsAll] = useState(false);
  const isSmall = isSmallRound(state);
  const everyone = state.players.map(({ id }) => id);
  const few = [...ranked.slice(0, LEADERS).map(({ id }) => id), room.playerId ?? '', reviewed?.racerId ?? ''];
  const brief = useReplay(live, isSmall ? everyone : few);
  const whole = useReplay(live, wantsAll ? everyone : []);
  const replay = (wantsAll && whole) || brief;
  if (round?.stage !== 'results') return null;

  const { number } = round;
  const hasMore = replay && replay.players.length < ranked.length;
  const showAll = hasMore && (
    <button type="button" class="button quiet" aria-disabled={wantsAll} onClick={() => setWantsAll(true)}>
      {wantsAll ? t`Loading…` : t`Show everyone`}
    </button>
  );

  const rematch = live.isHost.value && canStart(state) && (
    <button type="button" class="button big primary" onClick={() => attempt(room.start())}>
      <Icon name="again" />
      {t`Rematch`}
    </button>
  );
  // The keys keep the two views' buttons apart. Otherwise Results, still focused, would turn into Rematch.
  if (reviewed) {
    return (
      <div key="review" class="reviewing fitted">
        <h1 class="unseen">{t`Review of round ${number}`}</h1>
        {replay ? (
          <Review replay={replay} myId={room.playerId} opening={reviewed} inRoom />
        ) : (
          <Loading text={t`Loading the moves…`} />
        )}
        <div class="row">
          <button type="button" class="button" onClick={() => review(undefined)}>
            <Icon name="back" />
            {t`Results`}
          </button>
          {showAll}
          <Waiting live={live} />
          {rematch}
          <GuestAction live={live} />
        </div>
      </div>
    );
  }

  return (
    <div key="results" class="results">
      <header>
        <Board puzzle={round.puzzle} position={ranked[0]?.seat?.position ?? round.puzzle.start} thumbnail />
        <div>
          <h1>{outcome}</h1>
          <p class="soft">
            {t`Round ${number}`} · {describeSize(round.puzzle)} · {WIN_BY[round.winBy]}
          </p>
          <p class="soft">
            {describeBest(round.par)}. <b>{place}</b>
          </p>
          <RulesForNewcomer live={live} />
        </div>
        <div class="look-back">
          <button type="button" class="button" onClick={() => review({})}>
            <Icon name="chart" />
            {t`Review`}
          </button>
          <LinkBox url={replayLink(round.id)} label={t`Replay link`} action={t`Share replay`} compact />
        </div>
      </header>
      <Ranking state={state} ranked={ranked} round={round} myId={room.playerId} />
      {replay && <Recap replay={replay} myId={room.playerId} onSeek={(timeMs) => review({ timeMs })} />}
      <div class="action-bar row">
        {rematch}
        {live.isHost.value && (
          <>
            <button type="button" class="button" onClick={() => attempt(room.toLobby())}>
              {t`Change puzzle`}
            </button>
            <button type="button" class="button" onClick={() => attempt(room.present(round.puzzle))}>
              {t`Show the solution`}
            </button>
          </>
        )}
        <GuestAction live={live} />
        <JoinLink live={live} />
        <TakeHosting live={live} />
        <Waiting live={live} />
      </div>
    </div>
  );
}
