import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LIMITS } from '../../shared/limits.ts';
import { type RefusalCode, RefusalError } from '../../shared/refusals.ts';
import { parseCode } from '../../shared/room/code.ts';
import type { Founding } from '../../shared/room/create.ts';
import { memberWithToken } from '../../shared/room/room.ts';
import type { Clock } from '../clock.ts';
import { NO_SUCH_ROOM } from '../errors.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Rooms } from '../rooms/rooms.ts';

const FAMILIAR_FOR_MS = 12 * 60 * 60 * 1000;
const MOST_REMEMBERED = 20_000;

/**
 * The one way to a room, for sockets and HTTP alike. A whole school shares an address, so tokens and codes lately used
 * from it always pass; every other code, right or wrong, comes out of that address's budget.
 */
export class Door {
  readonly #rooms: Rooms;
  readonly #clock: Clock;
  readonly #codes = budget(LIMITS.unfamiliarCodes);
  readonly #newRooms = budget(LIMITS.newRooms);
  /** When each address last used each code, least recent first. */
  readonly #lastUsed = new Map<string, number>();

  constructor(rooms: Rooms, clock: Clock) {
    this.#rooms = rooms;
    this.#clock = clock;
  }

  async create(address: string, founding: Founding): Promise<string> {
    await spend(this.#newRooms, address, 'too-many-rooms', 'Too many rooms have been made from your network.');
    const code = await this.#rooms.create(founding);
    this.#remember(`${address} ${code}`);
    return code;
  }

  async open(address: string, typedCode: string, tokenHash: string | undefined): Promise<LiveRoom> {
    const code = parseCode(typedCode);
    if (!code) throw new RefusalError('invalid-code', 'A room code has six letters and digits.');
    const use = `${address} ${code}`;
    const isMember = await this.#isMember(code, tokenHash);
    if (!isMember && !this.#isFamiliar(use)) {
      // Remembered while it is paid for, so that a class arriving together pays once.
      this.#remember(use);
      const cause = 'Too many different codes have been tried from your network.';
      await spend(this.#codes, address, 'too-many-codes', cause).catch((refusal: unknown) => {
        this.#lastUsed.delete(use);
        throw refusal;
      });
    }
    this.#remember(use);
    return this.#rooms.open(code);
  }

  async #isMember(code: string, tokenHash: string | undefined): Promise<boolean> {
    if (tokenHash === undefined) return false;
    try {
      return memberWithToken((await this.#rooms.open(code)).room, tokenHash) !== undefined;
    } catch (error) {
      if (error === NO_SUCH_ROOM) return false;
      throw error;
    }
  }

  #isFamiliar(use: string): boolean {
    return this.#clock.now() - (this.#lastUsed.get(use) ?? Number.NEGATIVE_INFINITY) < FAMILIAR_FOR_MS;
  }

  #remember(use: string): void {
    this.#lastUsed.delete(use);
    this.#lastUsed.set(use, this.#clock.now());
    for (const oldest of this.#lastUsed.keys()) {
      if (this.#lastUsed.size <= MOST_REMEMBERED && this.#isFamiliar(oldest)) break;
      this.#lastUsed.delete(oldest);
    }
  }
}

function budget({ count, seconds }: { readonly count: number; readonly seconds: number }): RateLimiterMemory {
  return new RateLimiterMemory({ points: count, duration: seconds });
}

async function spend(limiter: RateLimiterMemory, address: string, code: RefusalCode, cause: string): Promise<void> {
  const { consumedPoints, msBeforeNext } = await limiter.penalty(address);
  if (consumedPoints <= limiter.points) return;
  const minutes = Math.ceil(msBeforeNext / 60_000);
  throw new RefusalError(code, `${cause} Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`);
}
