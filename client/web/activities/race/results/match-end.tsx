import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { botLevel, isBotRoom, noteBotMatch, startBotMatch } from '../../../match/bots.ts';
import { MatchLayout } from '../../../match/layout.tsx';
import { PickVerdict } from '../../../match/picks.tsx';
import { Awards, Podium, topThree } from '../../../match/podium.tsx';
import { ShareMatch } from '../../../match/share.tsx';
import { Standings } from '../../../match/standings.tsx';
import { describeStanding, describeWinners } from '../../../match/wording.ts';
import { GuestAction, JoinLink, TakeHosting, Waiting } from '../../../room/actions.tsx';
import { canStart } from '../../../room/offers.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { MatchResultsProps } from './between-rounds.tsx';

const MOST_STANDINGS = 7;

export function MatchEnd({ live, match, round, reviewButton }: MatchResultsProps): VNode {
  const { room } = live;
  const { standings, headStarts } = match;
  const isHost = live.isHost.value;
  const withBots = isBotRoom(room);
  const rises = useMemo(() => withBots && noteBotMatch(room), []);
  const rest = standings.slice(topThree(standings).length);
  return (
    <MatchLayout
      header={
        <>
          <h1>{describeWinners(standings, room.playerId)}</h1>
          <p>
            {describeStanding(match, room.playerId)} <PickVerdict live={live} />
          </p>
        </>
      }
      first={<Podium standings={standings} />}
      second={
        <>
          <Awards standings={standings} />
          {rest.length > 0 && <Standings standings={rest} myId={room.playerId} most={MOST_STANDINGS} />}
        </>
      }
      actions={
        <>
          {isHost && canStart(live.state.value) && (
            <Button
              look="big primary"
              onPress={() => (withBots ? startBotMatch(room) : room.startMatch({ headStarts }))}
            >
              <Icon name="again" />
              {rises && withBots ? t`Play level ${{ level: botLevel() }}` : t`Play again`}
            </Button>
          )}
          <GuestAction live={live} />
          <ShareMatch roundId={round.id} standings={standings} />
          {reviewButton}
          {isHost && <Button onPress={() => room.toLobby()}>{t`Lobby`}</Button>}
          <JoinLink live={live} />
          <TakeHosting live={live} />
          <Waiting live={live} />
        </>
      }
    />
  );
}
