// A match in a class. Its rounds are drawn as any race's, and these are the screens around them.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { leadingStandings } from '../../../../../shared/view/match.ts';
import type { MatchState, RoomState } from '../../../../sdk/index.ts';
import { headingFor } from '../../../class/round.tsx';
import type { LauncherProps, NextStep, NextStepProps } from '../../../class/screens.ts';
import { HoldMatch } from '../../../match/controls.tsx';
import { HeadStartsSwitch, startMatch } from '../../../match/head-starts.tsx';
import { MatchLayout } from '../../../match/layout.tsx';
import { Picks, PickVerdict } from '../../../match/picks.tsx';
import { Awards, Podium, topThree } from '../../../match/podium.tsx';
import { ShareMatch } from '../../../match/share.tsx';
import { Standings } from '../../../match/standings.tsx';
import { LastCall, NextRound } from '../../../match/time-bars.tsx';
import { describeRound, describeStanding, describeWinners, ROUND_WORDS } from '../../../match/wording.ts';
import { EndRound, GuestAction } from '../../../room/actions.tsx';
import { canStart } from '../../../room/offers.ts';
import { type RoomProps, roundOf } from '../../../room/room-signals.ts';
import { describeOwnPart } from '../../../room/seat-wording.ts';
import { RoundClock } from '../../../room/timing.tsx';
import { describeSize } from '../../../room/wording.ts';
import { Button } from '../../../ui/button.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { sentences, useAnnouncement } from '../../../ui/use-announcement.ts';
import { Leaders } from './leaders.tsx';

export function MatchLauncher({ live, onStart }: LauncherProps): VNode {
  return (
    <DialogButton label={t`Match…`} heading={t`A match`}>
      {(close) => (
        <>
          <p>{t`Five short rounds that follow by themselves, and then a podium. The projector names only the leaders.`}</p>
          <HeadStartsSwitch />
          {canStart(live.state.value) ? (
            <Button look="big primary" onPress={() => startMatch(live.room).then(close).then(onStart)}>
              {t`Start the match`}
            </Button>
          ) : (
            <p class="note">{t`You can start it once a pupil has joined.`}</p>
          )}
        </>
      )}
    </DialogButton>
  );
}

export function nextInMatch(state: RoomState, match: MatchState, { live, onReport }: NextStepProps): NextStep {
  const { room } = live;
  const round = roundOf(state);
  const { finished, seated } = round;
  const standings = (
    <DialogButton label={t`Standings`} heading={t`Standings`}>
      {() => <Standings standings={match.standings} />}
    </DialogButton>
  );
  if (match.over) {
    return {
      heading: describeWinners(match.standings),
      detail: t`The report has everyone’s points.`,
      actions: (
        <>
          {standings}
          <ShareMatch roundId={round.id} standings={leadingStandings(match.standings)} />
          {canStart(state) && (
            <Button onPress={() => room.startMatch({ headStarts: match.headStarts })}>{t`Play again`}</Button>
          )}
          <Button look="primary" onPress={onReport}>{t`See the report`}</Button>
        </>
      ),
    };
  }
  const title = `${describeRound(state)} · ${ROUND_WORDS[match.kind].name}`;
  const detail = sentences(describeSize(round.puzzle), t`${finished} of ${seated} finished.`);
  if (round.stage !== 'results') {
    return {
      heading: title,
      detail,
      actions: (
        <>
          <LastCall live={live} />
          <RoundClock room={room} round={round} />
          <EndRound live={live} />
        </>
      ),
    };
  }
  return {
    heading: t`Results: ${{ size: title }}`,
    detail,
    actions: (
      <>
        <NextRound live={live} />
        {standings}
        <HoldMatch live={live} />
        {canStart(state) && <Button look="primary" onPress={() => room.nextRound()}>{t`Next round now`}</Button>}
      </>
    ),
  };
}

/** Between rounds. The projector and the pupils are sent only the leaders, and a pupil their own standing too. */
export function ClassBreak({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const { match, round } = state;
  const me = live.me.value;
  const heading = me && round ? headingFor(me.seat, round) : t`The leaders`;
  const own = me && (me.seat || me.watching ? describeOwnPart(me) : t`You join in the next round.`);
  useAnnouncement(match && own && `${sentences(heading, own)} ${describeStanding(match, me?.id)}`);
  if (!match) return null;
  return (
    <MatchLayout
      header={
        <>
          <p class="soft">
            {describeRound(state)} · {ROUND_WORDS[match.kind].name}
          </p>
          <h1>{heading}</h1>
          {own && <p>{own}</p>}
        </>
      }
      first={
        match.finalists ? (
          <Picks live={live} />
        ) : (
          !me && (
            <section class="card stack">
              <h2>{t`This round`}</h2>
              <Leaders state={state} />
            </section>
          )
        )
      }
      second={<Standings standings={match.standings} myId={me?.id} moving />}
      actions={
        <>
          <NextRound live={live} />
          <GuestAction live={live} />
        </>
      }
    />
  );
}

export function ClassPodium({ live }: RoomProps): VNode | null {
  const { match } = live.state.value;
  const myId = live.room.playerId;
  const [heading, own] = match ? [describeWinners(match.standings, myId), describeStanding(match, myId)] : ['', ''];
  useAnnouncement(sentences(heading, own));
  if (!match) return null;
  const rest = match.standings.slice(topThree(match.standings).length);
  return (
    <MatchLayout
      header={
        <>
          <h1>{heading}</h1>
          <p>
            {own} <PickVerdict live={live} />
          </p>
        </>
      }
      first={<Podium standings={match.standings} />}
      second={
        <>
          <Awards standings={match.standings} />
          {rest.length > 0 && <Standings standings={rest} myId={myId} />}
        </>
      }
    />
  );
}
