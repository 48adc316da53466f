import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { replayIn } from '../../../shared/room/story/story.ts';
import type { RoomProps } from '../room/live-room.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';

const Review = lazy(async () => (await import('../review/review.tsx')).Review);

/** Shows its children, and after a race offers a review of whichever runs this screen has been sent. */
export function LookBack({
  live,
  label,
  children,
}: RoomProps & { readonly label: string; readonly children: ComponentChildren }): VNode {
  const [reviewing, setReviewing] = useState(false);
  const replay = replayIn(live.state.value);
  if (!replay?.players.some(({ seat }) => seat.log)) return <>{children}</>;
  // One's own rank could be the last.
  const players = replay.players.map((racer) => ({
    ...racer,
    seat: { ...racer.seat, rank: live.state.value.class?.leaders.includes(racer.id) ? racer.seat.rank : undefined },
  }));
  return (
    <>
      {reviewing ? <Review replay={{ ...replay, players }} myId={live.room.playerId} /> : children}
      <div class="row look-back-row">
        <Button onPress={() => setReviewing(!reviewing)}>
          <Icon name={reviewing ? 'back' : 'chart'} />
          {reviewing ? 'Results' : label}
        </Button>
      </div>
    </>
  );
}
