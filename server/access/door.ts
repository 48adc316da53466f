import { LIMITS } from '../../shared/limits.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { requireCode } from '../../shared/room/code.ts';
import type { Founding } from '../../shared/room/create.ts';
import { memberWithToken } from '../../shared/room/room.ts';
import type { Clock } from '../clock.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { Allowance } from './allowance.ts';
import { Recent } from './recent.ts';

interface Budget {
  readonly codes: Allowance;
  readonly rooms: Allowance;
}

const HOUR_MS = 60 * 60 * 1000;
const CAPACITY = 20_000;
const TOO_MANY_CODES = new RefusalError(
  'too-many-codes',
  'Too many different codes have been tried from your network. Wait a moment.',
);
const TOO_MANY_ROOMS = new RefusalError(
  'too-many-rooms',
  'Too many rooms have been made from your network. Wait a moment.',
);

/**
 * The one way to a room, for sockets and HTTP alike. A whole school shares an address, so tokens and codes lately used
 * from it always pass; every other code, right or wrong, comes out of that address's budget.
 */
export class Door {
  readonly #rooms: Rooms;
  readonly #clock: Clock;
  /** By address. An unused budget is full again within the hour. */
  readonly #budgets = new Recent<Budget>({ keepMs: HOUR_MS, capacity: CAPACITY });
  /** By address and code. */
  readonly #familiar = new Recent<true>({ keepMs: 12 * HOUR_MS, capacity: CAPACITY });

  constructor(rooms: Rooms, clock: Clock) {
    this.#rooms = rooms;
    this.#clock = clock;
  }

  async create(address: string, founding: Founding): Promise<string> {
    if (!this.#spend(address, 'rooms')) throw TOO_MANY_ROOMS;
    const code = await this.#rooms.create(founding);
    this.#familiar.set(`${address} ${code}`, true, this.#clock.now());
    return code;
  }

  async open(address: string, typedCode: string, tokenHash: string | undefined): Promise<LiveRoom> {
    const code = requireCode(typedCode);
    const use = `${address} ${code}`;
    const isFamiliar = (): boolean => this.#familiar.get(use, this.#clock.now()) === true;
    // Nothing is awaited between looking, paying and remembering, so a class that arrives together pays once.
    const paid = !isFamiliar() && this.#spend(address, 'codes');
    const isAdmitted = paid || isFamiliar() || (tokenHash && (await this.#rooms.knowsToken(code, tokenHash)));
    if (!isAdmitted) throw TOO_MANY_CODES;
    this.#familiar.set(use, true, this.#clock.now());
    const live = await this.#rooms.open(code);
    // Members pay nothing. Finding that out afterwards spares reading the room twice.
    if (paid && tokenHash && memberWithToken(live.room, tokenHash))
      this.#budgets.get(address, this.#clock.now())?.codes.giveBack();
    return live;
  }

  #spend(address: string, on: keyof Budget): boolean {
    const now = this.#clock.now();
    const budget = this.#budgets.get(address, now) ?? {
      codes: new Allowance(LIMITS.unfamiliarCodes),
      rooms: new Allowance(LIMITS.newRooms),
    };
    this.#budgets.set(address, budget, now);
    return budget[on].take(1, now);
  }
}
