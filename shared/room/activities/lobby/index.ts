// Waiting for the host to start something.
import { z } from 'zod';
import { RefusalError } from '../../../refusals.ts';
import { Activity, type ActivityDefinition, decideOpen, LOBBY } from '../../core/activity.ts';
import { defineCommand, host, opens } from '../../core/command.ts';
import type { StoredActivity } from '../../core/events.ts';

class Lobby extends Activity {
  readonly name = 'lobby';

  save(): StoredActivity {
    return LOBBY;
  }

  override decideEnd(): never {
    throw new RefusalError('no-round', 'There is no round or run to end.');
  }
}

const toLobby = defineCommand({
  schema: z.object({ type: z.literal('to-lobby') }),
  from: host('go back to the lobby'),
  repeat: opens('lobby'),
  decide: (_, { room, now }) => (room.activity instanceof Lobby ? [] : decideOpen(room, LOBBY, now)),
});

export const lobby = {
  name: 'lobby',
  stored: z.object({ type: z.literal('lobby') }).transform(() => new Lobby()),
  events: z.never(),
  commands: [toLobby],
} as const satisfies ActivityDefinition;
