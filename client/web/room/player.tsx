import './player.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { PlayerState } from '../../sdk/index.ts';

type Named = Pick<PlayerState, 'id' | 'name' | 'kind'>;

const KIND_LABELS: Readonly<Record<string, string>> = { bot: t`Bot`, ghost: t`Ghost` };

export const KIND_WORDS = { bot: t`bot`, ghost: t`ghost` } as const;

// The golden angle keeps the colours of people who joined one after another far apart.
const HUE_STEP = 137.5;

const LONGEST_PLAIN_NAME = 15;

/** A long name is set smaller, or left out, where space is short. */
export function isLong(name: string): boolean {
  return name.length > LONGEST_PLAIN_NAME;
}

export function hueOf({ id }: Pick<PlayerState, 'id'>): number {
  return (Number.parseInt(id, 10) * HUE_STEP + 275) % 360;
}

export function initialOf({ name }: Named): string | undefined {
  return /[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(name)?.[0].toUpperCase();
}

/** Isolated, so that a right-to-left name does not reorder the sentence around it. */
export function nameInText({ name, kind }: Named): string {
  const isolated = `\u2068${name}\u2069`;
  return kind === 'person' ? isolated : `${isolated} (${KIND_WORDS[kind]})`;
}

export function Avatar({ player }: { readonly player: Named }): VNode {
  return (
    <span class="avatar" style={{ '--hue': hueOf(player) }} aria-hidden="true" translate={false}>
      {initialOf(player)}
    </span>
  );
}

export function Player({ player }: { readonly player: Named }): VNode {
  return (
    <span class="player">
      <Avatar player={player} />
      <Name name={player.name} />
      <KindTag player={player} />
    </span>
  );
}

export function Name({ name }: { readonly name: string }): VNode {
  return (
    <bdi class={isLong(name) ? 'name long' : 'name'} title={name} translate={false}>
      {name}
    </bdi>
  );
}

export function KindTag({ player: { kind } }: { readonly player: Named }): VNode | null {
  return kind === 'person' ? null : <span class="tag kind">{KIND_LABELS[kind]}</span>;
}

/** Why someone will not be in the next round, or that they are ready for it. */
export function Presence({ player }: { readonly player: PlayerState }): VNode | null {
  if (!player.connected)
    return (
      <span class="tag warn">{player.left ? t({ message: 'Left', context: 'has left the room' }) : t`Offline`}</span>
    );
  if (player.watching) return <span class="tag">{t`Watching`}</span>;
  return player.ready && player.kind === 'person' ? <span class="tag good">{t`Ready`}</span> : null;
}
