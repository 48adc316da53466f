// All that differs between a room of friends and a class.
import { inClassWords, type RefusalError } from '../../refusals.ts';
import { FEATURES, type Feature } from '../../view/features.ts';
import type { RoomKind } from '../../view/state.ts';

/** People who are all shown the same view of a room. */
export interface Audience {
  readonly name: string;
  /** How much it sees of each seat. `spotlight` is only the leaders, and the board that the teacher shows. */
  readonly seats: 'full' | 'coarse' | 'spotlight' | 'none';
  readonly seesScores: boolean;
  /** Real names, ballots, and who was removed. */
  readonly seesSecrets: boolean;
  /** The leaders' boards while they race, as those who watch a class's final do. */
  readonly seesLeadersPlay?: true;
  /** Its seats come without their logs. */
  readonly isLean?: true;
  /** It is told only of players whose seats it sees. */
  readonly skipsRoster?: true;
  /** The features that its clients would misread. */
  readonly lacks?: readonly Feature[];
  /** An activity's own division of it, such as a team. */
  readonly group?: number;
}

export const AUDIENCES = {
  spectators: { name: 'spectators', seats: 'full', seesScores: true, seesSecrets: false },
  racers: { name: 'racers', seats: 'coarse', seesScores: true, seesSecrets: false },
  teacher: { name: 'teacher', seats: 'full', seesScores: true, seesSecrets: true },
  // Scores would tell it who is last.
  pupils: { name: 'pupils', seats: 'spotlight', seesScores: false, seesSecrets: false },
} as const satisfies Record<string, Audience>;

/** Those of an audience whose clients support just these features. */
export function supporting(audience: Audience, supports: readonly Feature[], isPlayer: boolean): Audience {
  const isLean = supports.includes('lean') || undefined;
  // A projector greets the class by name, but a pupil's device has no use for the list.
  const skipsRoster = (isLean && isPlayer && !audience.seesScores) || undefined;
  return { ...audience, isLean, skipsRoster, lacks: FEATURES.filter((feature) => !supports.includes(feature)) };
}

export interface Policy {
  readonly kind: RoomKind;
  /** Whether the creator teaches: has no seat, has a class's commands and view, and keeps a report on each pupil. */
  readonly hasTeacher: boolean;
  /** Whether hosting can pass to a guest. */
  readonly passesHosting: boolean;
  /** Whether the server picks the players' names, as it must for a projector. */
  readonly assignsNames: boolean;
  readonly allowsBots: boolean;
  /** Whether set tasks are a contest: one try each, ranked, with everyone's replay once your own try has ended. */
  readonly ranksTasks: boolean;
  /** Who sees what: someone with no seat, a player who can still move, and the room's creator. */
  readonly audiences: { readonly viewer: Audience; readonly playing: Audience; readonly creator?: Audience };
  /** Whether the room is deleted after a day if it never held a round. A class may be prepared weeks ahead. */
  readonly expiresUnused: boolean;
  /** Puts a refusal in the words that its people use. */
  reword(refusal: RefusalError): RefusalError;
}

export const POLICIES: Readonly<Record<RoomKind, Policy>> = {
  race: {
    kind: 'race',
    hasTeacher: false,
    passesHosting: true,
    assignsNames: false,
    allowsBots: true,
    ranksTasks: true,
    audiences: { viewer: AUDIENCES.spectators, playing: AUDIENCES.racers },
    expiresUnused: true,
    reword: (refusal) => refusal,
  },
  class: {
    kind: 'class',
    hasTeacher: true,
    passesHosting: false,
    assignsNames: true,
    allowsBots: false,
    ranksTasks: false,
    audiences: { viewer: AUDIENCES.pupils, playing: AUDIENCES.pupils, creator: AUDIENCES.teacher },
    expiresUnused: false,
    reword: inClassWords,
  },
};
