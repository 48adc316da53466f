// All that differs between a room of friends and a class.
import { inClassWords, type RefusalError } from '../../refusals.ts';
import type { RoomKind } from '../../view/state.ts';

/** People who are all shown the same view of a room. */
export interface Audience {
  readonly name: string;
  /** How much it sees of each seat. `spotlight` is only the leaders, and the board that the teacher shows. */
  readonly seats: 'full' | 'coarse' | 'spotlight';
  readonly seesScores: boolean;
  /** Real names, ballots, and who was removed. */
  readonly seesSecrets: boolean;
  /** Its seats come without their logs. */
  readonly isLean?: true;
  /** It is told only of players whose seats it sees. */
  readonly skipsRoster?: true;
}

export const AUDIENCES = {
  spectators: { name: 'spectators', seats: 'full', seesScores: true, seesSecrets: false },
  racers: { name: 'racers', seats: 'coarse', seesScores: true, seesSecrets: false },
  teacher: { name: 'teacher', seats: 'full', seesScores: true, seesSecrets: true },
  // Scores would tell it who is last.
  pupils: { name: 'pupils', seats: 'spotlight', seesScores: false, seesSecrets: false },
} as const satisfies Record<string, Audience>;

/** The same audience, for lean clients. A projector greets the class by name, but a pupil's device has no use for the list. */
export function leanAudience(audience: Audience, isPlayer: boolean): Audience {
  const skipsRoster = (isPlayer && audience.seats === 'spotlight') || undefined;
  return { ...audience, isLean: true, skipsRoster };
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
    audiences: { viewer: AUDIENCES.pupils, playing: AUDIENCES.pupils, creator: AUDIENCES.teacher },
    expiresUnused: false,
    reword: inClassWords,
  },
};
