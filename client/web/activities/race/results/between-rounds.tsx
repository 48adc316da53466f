import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import type { MatchState, RoundState } from '../../../../sdk/index.ts';
import { HoldMatch } from '../../../match/controls.tsx';
import { MatchLayout } from '../../../match/layout.tsx';
import { Picks } from '../../../match/picks.tsx';
import { Standings } from '../../../match/standings.tsx';
import { NextRound } from '../../../match/time-bars.tsx';
import { describeRound, describeStanding, ROUND_WORDS } from '../../../match/wording.ts';
import { GuestAction, JoinLink, TakeHosting } from '../../../room/actions.tsx';
import type { RoomProps } from '../../../room/room-signals.ts';
import { RulesForNewcomer } from '../../../room/rules.tsx';
import { describeOwnPart } from '../../../room/seat-wording.ts';
import { Button } from '../../../ui/button.tsx';
import { describePlace, headline } from './headline.ts';

const MOST_STANDINGS = 5;
/** On a small phone, without scrolling. */
const ROWS_IN_SIGHT = 4;

export interface MatchResultsProps extends RoomProps {
  readonly match: MatchState;
  readonly round: RoundState;
  readonly reviewButton: ComponentChildren;
}

export function BetweenRounds(props: MatchResultsProps & { readonly recap: ComponentChildren }): VNode {
  const { live, match, round, reviewButton, recap } = props;
  const state = live.state.value;
  const me = live.me.value;
  const ready = new Set(state.players.filter(({ ready, kind }) => ready && kind === 'person').map(({ id }) => id));
  const isOutOfSight = match.standings.findIndex(({ playerId }) => playerId === me?.id) >= ROWS_IN_SIGHT;
  return (
    <MatchLayout
      header={
        <>
          <p class="soft">
            {describeRound(state)} · {ROUND_WORDS[match.kind].name}
          </p>
          <h1>{headline(state, me?.id)}</h1>
          {me && (
            <p>
              <b>{describePlace(me.seat, round.seated)}</b>{' '}
              {me.seat || me.watching ? describeOwnPart(me) : t`You join in the next round.`}
            </p>
          )}
          {isOutOfSight && <p>{describeStanding(match, me?.id)}</p>}
          <RulesForNewcomer live={live} />
        </>
      }
      first={
        <>
          <Picks live={live} />
          <Standings standings={match.standings} myId={me?.id} most={MOST_STANDINGS} ready={ready} moving />
        </>
      }
      second={recap}
      actions={
        <>
          <NextRound live={live} />
          <CarryOn live={live} />
          {reviewButton}
          <HoldMatch live={live} />
          <JoinLink live={live} />
          <TakeHosting live={live} />
        </>
      }
    />
  );
}

/** The press that brings the next round: the host's if the match is held, and otherwise everyone's. */
export function CarryOn({ live }: RoomProps): VNode {
  if (!live.isHost.value || !live.state.value.match?.held) return <GuestAction live={live} hostToo />;
  return (
    <Button look="big primary" onPress={() => live.room.holdMatch(false)}>
      {t`Carry on`}
    </Button>
  );
}
