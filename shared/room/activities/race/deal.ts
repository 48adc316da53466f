// Opening a race, for the host or for a match.
import { TIMING } from '../../../limits.ts';
import { type Random, randomId } from '../../../random.ts';
import { RefusalError } from '../../../refusals.ts';
import { featureOf } from '../../../view/features.ts';
import type { WinBy } from '../../../view/state.ts';
import { decideOpen } from '../../core/activity.ts';
import type { AnyEvent, RoomEvent, StoredPlan } from '../../core/events.ts';
import { availablePlayers, isGhostOfAnother, type Room } from '../../core/room.ts';
import { dealSeat, type Task } from '../../core/seat.ts';
import { headStartFor, paceOf } from './pace.ts';
import type { StoredRace } from './race.ts';

export interface RaceRules {
  readonly task: Task;
  readonly winBy: WinBy;
  readonly timeLimitMs: number | null;
  readonly headStarts: boolean;
  readonly hasLastCall?: boolean;
  /** No one else gets a seat. */
  readonly finalists?: readonly string[];
  /** Before the countdown. */
  readonly leadMs?: number;
  /** As it will stand in this round. */
  readonly match?: StoredPlan;
}

export function decideRace(room: Room, rules: RaceRules, now: number, random: Random): AnyEvent[] {
  const { task, winBy, timeLimitMs, headStarts, hasLastCall, finalists, leadMs = 0, match } = rules;
  const startsAt = now + leadMs + TIMING.countdown;
  const racers = availablePlayers(room, featureOf(task.puzzle))
    .filter((member) => !isGhostOfAnother(task.puzzle, member) && !isGhostOfAnother(room.settings.puzzle, member))
    .filter(({ id }) => finalists?.includes(id) ?? true);
  const fastestPace =
    headStarts && winBy === 'time' ? Math.max(0, ...racers.map((racer) => paceOf(racer) ?? 0)) : undefined;
  const stored: StoredRace = {
    type: 'race',
    id: randomId(random),
    task,
    winBy,
    timeLimitMs,
    beganAt: startsAt,
    startsAt,
    endsAt: timeLimitMs === null ? undefined : startsAt + timeLimitMs,
    stage: { name: 'countdown' },
    seats: racers.map((racer) => dealSeat(racer.id, headStartFor(racer, task, fastestPace) ?? task, startsAt)),
    expected: [],
    fastestPace,
    lastCall: hasLastCall ? {} : undefined,
    finalists,
  };
  const opening = decideOpen(room, stored, now, match);
  if (racers.length === 0) throw new RefusalError('no-racers', 'No one is here to race.');
  const ready = [...room.members.values()].filter((member) => member.ready);
  return [...ready.map(({ id }): RoomEvent => ({ type: 'ready-set', player: id, ready: false })), ...opening];
}
