// What moves a match on between its rounds. Each shows only to those whom it concerns.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { RoomProps } from '../room/room-signals.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { attempt } from '../ui/messages.tsx';

/** Holding the match is also the way to ending it early. */
export function HoldMatch({ live }: RoomProps): VNode | null {
  const { room } = live;
  if (!live.isHost.value) return null;
  if (!live.state.value.match?.held) {
    return (
      <Button key="hold" onPress={() => room.holdMatch(true)}>
        <Icon name="pause" />
        {t`Hold`}
      </Button>
    );
  }
  return (
    <ConfirmButton question={t`End it here?`} onConfirm={() => attempt(room.endMatch())}>
      {t`End match`}
    </ConfirmButton>
  );
}
