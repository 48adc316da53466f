import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { RoomProps } from '../../../room/room-signals.ts';
import { offerNewSeat } from '../../../room/whose-seat.ts';
import { ConfirmButton } from '../../../ui/confirm-button.tsx';

/** For a device that has a pupil's seat open. That seat stays in the class. */
export function HandOver({ live }: RoomProps): VNode {
  function handOver(): void {
    offerNewSeat(live.room.code);
    live.enterAnew();
  }
  return (
    <ConfirmButton question={t`Hand this device to another pupil?`} onConfirm={handOver}>
      {t`I'm someone else`}
    </ConfirmButton>
  );
}
