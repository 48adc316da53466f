import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../shared/limits.ts';
import { requireCode } from '../../shared/links/code.ts';
import { RefusalError } from '../../shared/refusals.ts';
import type { NewRoom } from '../../shared/room/apply.ts';
import { memberWithToken } from '../../shared/room/core/room.ts';
import type { Clock } from '../clock.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { limitersByAddress, MOST_ADDRESSES, type RateLimiter } from './rate-limiter.ts';

const FAMILIAR_MS = 12 * 60 * 60 * 1000;
const TOO_MANY_CODES = new RefusalError(
  'too-many-codes',
  'Too many different codes have been tried from your network. Wait a moment.',
);
const TOO_MANY_ROOMS = new RefusalError(
  'too-many-rooms',
  'Too many rooms have been made from your network. Wait a moment.',
);

/**
 * The one way to a room, for sockets and HTTP alike. It limits the guessing of codes. A whole school shares an address,
 * so members' tokens always pass, and so do codes that the address has lately used.
 */
export class RoomAccess {
  readonly #rooms: Rooms;
  readonly #clock: Clock;
  readonly #newCodes: LRUCache<string, RateLimiter>;
  readonly #newRooms: LRUCache<string, RateLimiter>;
  /** By address and code. */
  readonly #familiar: LRUCache<string, true>;

  constructor(rooms: Rooms, clock: Clock) {
    this.#rooms = rooms;
    this.#clock = clock;
    this.#newCodes = limitersByAddress(LIMITS.unfamiliarCodes, clock);
    this.#newRooms = limitersByAddress(LIMITS.newRooms, clock);
    this.#familiar = new LRUCache({ max: MOST_ADDRESSES, ttl: FAMILIAR_MS, ttlResolution: 0, perf: clock });
  }

  async create(address: string, newRoom: NewRoom): Promise<string> {
    if (!this.#newRooms.memo(address).take(1, this.#clock.now())) throw TOO_MANY_ROOMS;
    const code = await this.#rooms.create(newRoom);
    this.#familiar.set(`${address} ${code}`, true);
    return code;
  }

  async open(address: string, typedCode: string, tokenHash: string | undefined): Promise<LiveRoom> {
    const code = requireCode(typedCode);
    const use = `${address} ${code}`;
    // Nothing is awaited between looking, paying and remembering, so a class that arrives together pays once.
    const isFamiliar = this.#familiar.has(use);
    const paid = !isFamiliar && this.#newCodes.memo(address).take(1, this.#clock.now());
    if (!isFamiliar && !paid && !(tokenHash && (await this.#rooms.knowsToken(code, tokenHash)))) throw TOO_MANY_CODES;
    this.#familiar.set(use, true);
    const live = await this.#rooms.open(code);
    // Members pay nothing. Refunding them spares reading the room twice.
    if (paid && memberWithToken(live.room, tokenHash)) this.#newCodes.memo(address).giveBack();
    return live;
  }
}
