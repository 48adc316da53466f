import { t } from '@lingui/core/macro';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TableRow } from '../../../../shared/view/assignment.ts';
import { PROGRESS_STEPS } from '../../../../shared/view/standings.ts';
import type { RoundState } from '../../../sdk/index.ts';
import { type Runner, Track } from '../../match/track.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { useSampled } from '../../ui/use-sampled.ts';

type MarkersProps = RoomProps & { readonly round: RoundState };

/** The best earlier runs, played against one's own clock. */
export function Markers({ live, round: { number, startsAt, winBy } }: MarkersProps): VNode | null {
  const { room } = live;
  // Those who finish meanwhile are left out, or the track would grow under a finger.
  const earlier = useMemo(() => {
    const table = room.state.assignment?.tasks[live.me.peek()?.work?.current ?? 0]?.table ?? [];
    return table.filter(({ marks, playerId }) => marks && playerId !== room.playerId);
  }, [number]);
  const progress = useComputed(() => live.me.value?.seat?.progress).value;
  const timeMs = useComputed(() => live.me.value?.seat?.timeMs).value;
  const runnersNow = (): Runner[] => earlier.map((row) => runnerAt(row, timeMs ?? room.roomNow() - startsAt));
  useSampled(() => String(runnersNow().map(({ seat }) => seat.progress)), earlier.length > 0);
  if (earlier.length === 0 || room.playerId === undefined) return null;
  const seat = { status: timeMs === undefined ? 'playing' : 'finished', progress, timeMs } as const;
  const me: Runner = { id: room.playerId, name: live.me.peek()?.name ?? t`You`, kind: 'person', seat };
  return <Track racers={[...runnersNow(), me]} winBy={winBy} myId={me.id} />;
}

function runnerAt({ playerId: id, name, marks = [], timeMs, moves }: TableRow, elapsedMs: number): Runner {
  const progress = marks.filter((mark) => mark <= elapsedMs).length / PROGRESS_STEPS;
  const seat: Runner['seat'] =
    progress === 1 ? { status: 'finished', progress, timeMs, moves } : { status: 'playing', progress };
  return { id, name, kind: 'person', seat };
}
