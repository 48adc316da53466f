// Exploring: a round with no countdown, clock or ranks, which any pupil may join or begin again at any time.
import { z } from 'zod';
import { randomId } from '../../../random.ts';
import { MOVE_REFUSALS, RefusalError } from '../../../refusals.ts';
import { featureOf } from '../../../view/features.ts';
import type { LoggedSeatState } from '../../../view/state.ts';
import { roomNow } from '../../../view/state.ts';
import { type ActivityDefinition, type Arrival, decideOpen } from '../../core/activity.ts';
import { anyMember, defineCommand, opens, sameActivity, teacher } from '../../core/command.ts';
import type { AnyEvent } from '../../core/events.ts';
import type { RoundRecord } from '../../core/record.ts';
import { availablePlayers, type Room } from '../../core/room.ts';
import { dealSeat, type Moved } from '../../core/seat.ts';
import { sentPuzzle } from '../../core/settings.ts';
import { event, ms, player } from '../../core/stored-values.ts';
import { chooseTask, prepareTask, ROUND_COMMANDS } from '../../round/commands.ts';
import { Round, roundEvent, storedRound } from '../../round/round.ts';
import { storedTries, TriesSeat } from './tries.ts';

const storedExplore = storedRound.extend({ type: z.literal('explore'), seats: z.array(storedTries) });

const exploreEvent = z.discriminatedUnion('type', [
  roundEvent,
  event('seated', { player, timeMs: ms }),
  event('restarted', { player, timeMs: ms }),
  event('carried-on', { player }),
]);

export type StoredExplore = z.infer<typeof storedExplore>;
type ExploreEvent = z.infer<typeof exploreEvent> | Moved;

export class Explore extends Round<TriesSeat> {
  readonly name = 'explore';
  readonly hidesBoards = false;

  constructor(stored: StoredExplore) {
    super(
      stored,
      stored.seats.map((seat) => new TriesSeat(seat)),
    );
  }

  save(): StoredExplore {
    return { type: 'explore', ...this.saveRound(), seats: Array.from(this.seats.values(), (seat) => seat.save()) };
  }

  override apply(event: ExploreEvent, room: Room): void {
    switch (event.type) {
      case 'seated': {
        const dealt = dealSeat(event.player, this.task, this.startsAt);
        this.seats.set(event.player, new TriesSeat({ ...dealt, beganMs: event.timeMs }));
        return;
      }
      case 'restarted':
        this.seats.set(event.player, this.seatOf(event.player).restarted(event.timeMs));
        return;
      case 'carried-on':
        this.seatOf(event.player).outcome = { status: 'playing' };
        return;
      default:
        super.apply(event, room);
    }
  }

  protected override record(room: Room): RoundRecord {
    return { ...super.record(room), exploring: true };
  }

  protected override recordSeat(seat: TriesSeat): { seat: LoggedSeatState; tryCount: number } {
    return { seat: seat.countedView(), tryCount: seat.tryCount };
  }

  override decideArrival(room: Room, player: string, { cause }: Arrival, now: number): ExploreEvent[] {
    const seat = this.seats.get(player);
    if (!seat) return [{ type: 'seated', player, timeMs: roomNow(room, now) - this.startsAt }];
    return cause === 'stopped-watching' && seat.outcome.status === 'gave-up' ? [{ type: 'carried-on', player }] : [];
  }

  override decideDeparture(room: Room, player: string, cause: 'chosen' | 'removed', now: number): ExploreEvent[] {
    return cause === 'chosen' ? this.decideGiveUp(room, player, now) : [];
  }

  /** Files the boards away for the report, unless no one has moved. */
  override decideClose(now: number): ExploreEvent[] {
    const wasUsed = [...this.seats.values()].some(({ moves }) => moves > 0);
    return wasUsed ? [{ type: 'round-ended', at: now, closedAt: now, places: [] }] : [];
  }
}

const open = defineCommand({
  schema: z.object({ type: z.literal('explore'), puzzle: sentPuzzle.optional() }),
  from: teacher('hand out a puzzle'),
  repeat: opens('explore'),
  prepare: prepareTask,
  decide({ puzzle }, { room, now, random }, settings): AnyEvent[] {
    const task = chooseTask(puzzle, settings, random);
    const stored: StoredExplore = {
      type: 'explore',
      id: randomId(random),
      task,
      winBy: 'moves',
      timeLimitMs: null,
      beganAt: now,
      startsAt: now,
      stage: { name: 'playing' },
      seats: availablePlayers(room, featureOf(task.puzzle)).map(({ id }) => dealSeat(id, task, now)),
    };
    return decideOpen(room, stored, now);
  },
});

const restart = defineCommand({
  // `afterMove` is the seat's count of moves, so that a repeat cannot undo later ones.
  schema: z.object({ type: z.literal('restart'), afterMove: z.int().optional() }),
  from: anyMember,
  repeat: sameActivity,
  decide({ afterMove }, { room: { activity, pausedAt }, sender, now }): ExploreEvent[] {
    if (!(activity instanceof Round)) throw RefusalError.from(MOVE_REFUSALS.noRound);
    if (pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);
    if (!(activity instanceof Explore)) {
      throw new RefusalError('not-allowed', 'A race cannot be started again: moving back is a move.');
    }
    const { moves, log, canMove, startsAt } = activity.seatOf(sender.id);
    const isRepeat = (afterMove ?? moves) !== moves || (log === '' && canMove);
    return isRepeat ? [] : [{ type: 'restarted', player: sender.id, timeMs: now - startsAt }];
  },
});

export const explore = {
  name: 'explore',
  stored: storedExplore.transform((stored) => new Explore(stored)),
  events: exploreEvent,
  commands: [open, restart, ...ROUND_COMMANDS],
} as const satisfies ActivityDefinition;
