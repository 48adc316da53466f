// From each stored format to the next. A step validates what it is given, and the next step validates what it makes.
import type { z } from 'zod';
import { formatMove } from '../../puzzle/notation.ts';
import * as format1 from './format-1.ts';

/** A room as JSON. Its events are in the format of its snapshot. */
export interface RawRoom {
  readonly snapshot: unknown;
  readonly events: readonly unknown[];
}

export interface Upgrade {
  room(room: RawRoom): RawRoom;
  record(record: unknown): unknown;
}

type Snapshot1 = z.infer<typeof format1.snapshot>;
type Event1 = z.infer<typeof format1.storedEvent>;
type Playback1 = Extract<Event1, { type: 'playback-set' }>['playback'];

const from1: Upgrade = {
  room(raw: RawRoom): RawRoom {
    const { members, departed, activity, shownId, ...rest } = format1.snapshot.parse(raw.snapshot);
    const upgrade = (member: Snapshot1['members'][number]): object => ({
      keys: [],
      gaveRealName: false,
      removed: false,
      ...member,
    });
    const roster = { members: members.map(upgrade), departed: departed.map(upgrade) };
    const events = raw.events.map((event) => (typeof event === 'string' ? event : format1.storedEvent.parse(event)));
    // The first release kept a removed bot's seat, but not the bot.
    const ids = new Set([...members, ...departed].map(({ id }) => id));
    if (activity.type === 'race') activity.benched = activity.benched.filter(({ player }) => ids.has(player));
    const benched = activity.type === 'race' ? activity.benched.map(({ player }) => player) : [];
    return {
      snapshot: {
        ...rest,
        format: 2,
        waitingSince: 0,
        matchCount: 0,
        roster,
        activity: activityFrom1(activity, shownId),
      },
      events: events.flatMap((event, index): unknown[] =>
        typeof event === 'string' ? [event] : eventFrom1(event, events[index + 1], benched),
      ),
    };
  },
  record(raw: unknown): unknown {
    const record = format1.record.parse(raw);
    const { exploring, startsAt: beganAt } = record;
    // It kept only the last try, and whether there had been others.
    const players = record.players.map(({ seat, ...player }) => {
      const tryCount = exploring ? Number(Boolean(seat.earlierMoves)) + Number(seat.log !== '') : 1;
      return { ...player, seat, tryCount };
    });
    return { ...record, format: 2, activity: exploring ? 'explore' : 'race', beganAt, timeLimitMs: null, players };
  },
};

/** The first takes format 1 to format 2. */
export const UPGRADES: readonly Upgrade[] = [from1];

function activityFrom1(activity: Snapshot1['activity'], shownId: string | undefined): object {
  if (activity.type === 'lobby') return activity;
  if (activity.type === 'run') {
    const { number, ballots = {}, answer } = activity.vote ?? {};
    const stage = answer ? { name: 'revealed', answer } : { name: 'open' };
    const vote = activity.vote && { number, ballots: Object.entries(ballots), hidden: [], stage };
    return { ...activity, playback: playbackFrom1(activity.playback), vote };
  }
  const { exploring, puzzle, par, startsAt, stage, closedAt } = activity;
  const task = { puzzle, par };
  const seats = [...activity.seats, ...activity.benched].map(({ status, result, earlierMoves, ...seat }) => ({
    ...seat,
    task,
    startsAt,
    outcome: { status },
    place: result,
    earlier: earlierMoves === undefined ? undefined : { moves: earlierMoves, tries: [] },
  }));
  const round = { task, timeLimitMs: null, beganAt: startsAt, stage: { name: stage, closedAt }, shownId };
  // Someone who was removed before the results had no part in them.
  const kept = seats.filter(({ place }) => stage !== 'results' || place);
  return { ...activity, ...round, type: exploring ? 'explore' : 'race', seats: kept, expected: [] };
}

/** Adds to `benched` whoever is removed from their seat. */
function eventFrom1(event: Event1, next: Event1 | string | undefined, benched: string[]): unknown[] {
  switch (event.type) {
    case 'unseated':
      if (typeof next !== 'object' || next.type !== 'removed' || next.player !== event.player) return [event];
      // A removal took the seat away. Now the seat stays, hidden.
      benched.push(event.player);
      return [];
    case 'moved':
      return [`${event.player} ${formatMove(event.move)}${event.timeMs}:${event.movesLeft}`];
    case 'host-set':
      return [{ ...event, at: 0 }];
    case 'lobby-opened':
      return [{ type: 'opened', activity: { type: 'lobby' } }];
    case 'run-opened':
      return [{ type: 'opened', activity: { type: 'run', plan: event.plan, playback: playbackFrom1(event.playback) } }];
    case 'playback-set':
      return [{ ...event, playback: playbackFrom1(event.playback) }];
    case 'race-ended': {
      const places = event.results;
      const unranked = places.length === 0 ? [] : benched.filter((id) => !places.some(({ player }) => player === id));
      return [...unranked.map((player) => ({ type: 'unseated', player })), { ...event, type: 'round-ended', places }];
    }
    default:
      return [event];
  }
}

function playbackFrom1({ lesson, ...clock }: Playback1): object {
  return { ...clock, mode: lesson ? { name: 'lesson', ...lesson } : { name: 'solver' } };
}
