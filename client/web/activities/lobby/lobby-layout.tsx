import './lobby.css';
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { TakeHosting, Waiting } from '../../room/actions.tsx';
import { whyShut } from '../../room/offers.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { Roster } from '../../room/roster.tsx';
import { Invitation } from '../../share/invitation.tsx';
import { NextRace } from './next-race.tsx';

interface LobbyLayoutProps extends RoomProps {
  readonly look: 'hosting' | 'guest' | 'from-afar';
  readonly actions: ComponentChildren;
  /** Under the heading: the board, and whatever goes with it. */
  readonly children: ComponentChildren;
}

/** What the lobby shows to players and viewers alike. */
export function LobbyLayout({ live, look, actions, children }: LobbyLayoutProps): VNode {
  const state = live.state.value;
  const shut = whyShut(state);
  return (
    <div class={`lobby ${look}`}>
      <div class="table">
        <NextRace live={live} />
        {children}
      </div>
      <div class="side">
        {shut ? (
          <p class="shut card note">
            {shut === 'locked'
              ? t`This room is locked, so no one new can join.`
              : t`This room is full, so no one new can join.`}
          </p>
        ) : (
          <Invitation state={state} />
        )}
        <section class="people card stack">
          <Roster live={live} />
        </section>
      </div>
      <div class="action-bar row">
        {actions}
        <div class="waiting-line">
          <Waiting live={live} />
          <TakeHosting live={live} look="quiet" />
        </div>
      </div>
    </div>
  );
}
