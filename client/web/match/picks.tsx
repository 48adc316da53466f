import './picks.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Player } from '../room/player.tsx';
import type { RoomProps } from '../room/room-signals.ts';
import { Button } from '../ui/button.tsx';

/** The two finalists, and how many back each. Until the final starts, any other player can press one. */
export function Picks({ live }: RoomProps): VNode | null {
  const { match, players } = live.state.value;
  const me = live.me.value;
  if (!match?.finalists) return null;
  const isFinalist = match.finalists.some(({ playerId }) => playerId === me?.id);
  const canPick = me && !isFinalist;
  return (
    <section class="final-picks">
      <h2>{canPick ? t`Who will win the final?` : isFinalist ? t`You are in the final!` : t`The finalists`}</h2>
      {match.finalists.map(({ playerId: id, name, picks }) => {
        const player = players.find((listed) => listed.id === id) ?? { id, name, kind: 'person' };
        const face = (
          <>
            <Player player={player} /> <small>{plural(picks, { one: '# pick', other: '# picks' })}</small>
          </>
        );
        return canPick ? (
          <Button key={id} pressed={me.pick === id} onPress={() => live.room.pickWinner(id)}>
            {face}
          </Button>
        ) : (
          <p key={id}>{face}</p>
        );
      })}
    </section>
  );
}

/** After the final: how one's pick did. */
export function PickVerdict({ live }: RoomProps): VNode | null {
  const pick = live.me.value?.pick;
  const { match } = live.state.value;
  if (pick === undefined || !match?.finalists) return null;
  const hasWon = match.standings.some(({ playerId, rank }) => playerId === pick && rank === 1);
  return <b>{hasWon ? t`You picked the winner!` : t`Your pick came second.`}</b>;
}
