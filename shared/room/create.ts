import { apply } from './apply.ts';
import { generateCode } from './code.ts';
import type { Moment, RoomModel } from './room.ts';
import { newMember } from './roster/presence.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import type { RoomKind } from './state.ts';

export interface Founding {
  readonly kind: RoomKind;
  readonly tokenHash: string;
  readonly name?: string;
}

export const CREATOR_ID = '1';

/** A room with a fresh code, holding only its creator, who has yet to connect. */
export function foundRoom(founding: Founding, moment: Moment): RoomModel {
  const room: RoomModel = {
    code: generateCode(moment.random),
    kind: founding.kind,
    creatorId: CREATOR_ID,
    hostId: CREATOR_ID,
    version: 0,
    locked: false,
    settings: DEFAULT_SETTINGS,
    members: new Map(),
    joinCount: 0,
    departed: new Map(),
    roundCount: 0,
    activityNumber: 0,
    activity: { type: 'lobby' },
    asksRealNames: false,
    voteCount: 0,
    markedVoteCount: 0,
  };
  apply(room, newMember(room, founding.kind === 'class' ? 'teacher' : 'racer', founding, moment));
  return room;
}
