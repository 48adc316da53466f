import { startBotMatch } from '../../match/bots.ts';
import { openNewRoom } from '../../room/new-room.ts';

/** Opens a room with this browser's level of bots, starts a match there, and returns the room's code. */
export function raceBots(signal: AbortSignal): Promise<string> {
  return openNewRoom('race', signal, startBotMatch);
}
