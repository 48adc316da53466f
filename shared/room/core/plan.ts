// What the room asks of a match: a plan above its rounds, which picks the next and keeps the score.
import type { Random } from '../../random.ts';
import type { MatchState, MatchSummary, Standing } from '../../view/match.ts';
import type { OwnState } from '../../view/state.ts';
import type { AnyEvent, StoredPlan } from './events.ts';
import type { Room } from './room.ts';

export interface Plan {
  save(): StoredPlan;
  prepare(): Promise<void>;
  /** Any event but an ordinary move, once the room and its activity have applied it. */
  follow(event: AnyEvent, room: Room): void;
  view(room: Room): Omit<MatchState, 'standings'>;
  /** The same array until something in it changes. */
  standings(room: Room, whose: 'all' | 'leaders'): readonly Standing[];
  privateView(player: string): OwnState;
  /** As it stands, for the record of a round. */
  summary(room: Room): MatchSummary;
  deadline(room: Room): number | undefined;
  decideDeadline(room: Room, now: number, random: Random): AnyEvent[];
}
