import type { Feature } from '../../../shared/view/features.ts';
import { joinRoom, type Room, watchRoom } from '../../sdk/index.ts';
import { type RoomLink, roomLink, UsageError } from '../input.ts';
import { isTerminal } from '../output.ts';
import { narrate } from './narrate.ts';
import { stayIn } from './stay.ts';

/** Only what it can show. The server then deals it no part in anything else, which would hold the others up. */
const SHOWN: readonly Feature[] = ['lean', 'head-starts', 'shapes'];

export async function join(typed: string, name: string | undefined): Promise<void> {
  const link = roomLink(typed);
  if (!isInteractive()) {
    throw new UsageError('hanoi join needs a terminal for its keys and board. In a pipe, use hanoi watch.');
  }
  await stayIn(await entered(link, joinRoom(link.url, link.code, { name, supports: SHOWN })), link);
}

export async function watch(typed: string): Promise<void> {
  const link = roomLink(typed);
  const room = await entered(link, watchRoom(link.url, link.code, { supports: SHOWN }));
  await (isInteractive() ? stayIn(room, link) : narrate(room));
}

function isInteractive(): boolean {
  return isTerminal(process.stdin) && isTerminal(process.stdout);
}

/** A server that does not answer is tried for a while, which must not look like a hang. */
async function entered({ url }: RoomLink, entering: Promise<Room>): Promise<Room> {
  const timer = setTimeout(() => console.error(`Trying to reach ${url.host}…`), 2000);
  try {
    return await entering;
  } finally {
    clearTimeout(timer);
  }
}
