import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { RoomProps } from '../../room/room-signals.ts';
import { Button } from '../../ui/button.tsx';

/** For the host among friends, who play as one team. Bots take no part. */
export function RelayButton({ live, look }: RoomProps & { readonly look?: string }): VNode | null {
  const { players } = live.state.value;
  if (!players.some(({ kind, connected, watching }) => kind === 'person' && connected && !watching)) return null;
  return (
    <Button look={look} onPress={() => live.room.relay()}>
      {t`Team relay`}
    </Button>
  );
}
