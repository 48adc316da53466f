import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { replayIn } from '../../../../../shared/view/replay.ts';
import type { RoomProps } from '../../../room/room-signals.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { lazy } from '../../../ui/lazy.tsx';
import { useStepAside } from '../../../ui/use-step-aside.ts';

const Review = lazy(async () => (await import('../../../review/review.tsx')).Review);

/** Shows its children, and after a race offers a review of the leaders' runs and one's own. */
export function LookBack({ live, children }: RoomProps & { readonly children: ComponentChildren }): VNode {
  const [reviewing, setReviewing] = useStepAside<true>();
  const state = live.state.value;
  const myId = live.room.playerId;
  useEffect(() => setReviewing(undefined), [state.class?.shownId]);
  const replay = replayIn(state);
  const leaders = replay?.players.filter(({ id }) => state.class?.leaders.includes(id)) ?? [];
  const own = replay?.players.find(({ id, seat }) => id === myId && seat.log);
  // One's own rank could be the last.
  const players =
    own && !leaders.includes(own) ? [...leaders, { ...own, seat: { ...own.seat, rank: undefined } }] : leaders;
  if (!replay || players.length === 0) return <>{children}</>;
  return (
    <>
      {reviewing ? <Review replay={{ ...replay, players }} myId={myId} inRoom /> : children}
      <div class="row look-back-row">
        <Button onPress={() => setReviewing(reviewing ? undefined : true)}>
          <Icon name={reviewing ? 'back' : 'chart'} />
          {reviewing ? 'Results' : own ? 'Review my moves' : 'Replay the leaders'}
        </Button>
      </div>
    </>
  );
}
