import type { VNode } from 'preact';
import type { PlayerState } from '../../sdk/index.ts';

// The golden angle keeps the colours of people who joined one after another far apart.
const HUE_STEP = 137.5;

export function hueOf({ id }: Pick<PlayerState, 'id'>): number {
  return (Number.parseInt(id, 10) * HUE_STEP + 275) % 360;
}

export function Avatar({ player }: { readonly player: Pick<PlayerState, 'id' | 'name'> }): VNode {
  return (
    <span class="avatar" style={{ '--hue': hueOf(player) }} aria-hidden="true">
      {/[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(player.name)?.[0].toUpperCase()}
    </span>
  );
}

export function Player({ player }: { readonly player: Pick<PlayerState, 'id' | 'name' | 'kind'> }): VNode {
  return (
    <span class="player">
      <Avatar player={player} />
      <bdi title={player.name}>{player.name}</bdi>
    </span>
  );
}

/** Why someone will not be in the next round, or that they are ready for it. */
export function Presence({ player }: { readonly player: PlayerState }): VNode | null {
  if (!player.connected) return <span class="tag warn">{player.left ? 'Left' : 'Offline'}</span>;
  if (player.watching) return <span class="tag">Watching</span>;
  return player.ready ? <span class="tag good">Ready</span> : null;
}
