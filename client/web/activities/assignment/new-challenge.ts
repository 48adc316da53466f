import { openNewRoom } from '../../room/new-room.ts';

/** Makes a room with a fresh scramble, and returns its code. */
export function openChallenge(signal: AbortSignal): Promise<string> {
  return openNewRoom('race', signal, (room) => room.assign([{ scramble: { disks: 5 } }]));
}
