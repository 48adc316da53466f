import type { Moved, RoomEvent } from '../room/events.ts';
import type { Room } from '../room/room.ts';
import type { PlayerState } from '../room/state.ts';
import { headerOf, isListed, playerState, type Sight, seatState } from '../room/view.ts';
import type { Update } from './messages.ts';
import { formatRecords, type TallyRecord } from './move-codec.ts';

/** What one audience has yet to be told. Events only say where to look: the update is read from the room itself. */
export class Changes {
  readonly since: number;
  #everything = false;
  #header = false;
  readonly #touched = new Set<string>();
  readonly #moves = new Map<string, Moved[]>();

  constructor(since: number) {
    this.since = since;
  }

  note(event: RoomEvent): void {
    if (event.type === 'moved') {
      const moves = this.#moves.get(event.player);
      if (moves) moves.push(event);
      else this.#moves.set(event.player, [event]);
      if (event.movesLeft === 0) this.#touched.add(event.player);
    } else if ('player' in event) {
      this.#touched.add(event.player);
    } else if (['lobby-opened', 'race-opened', 'race-ended', 'run-opened'].includes(event.type)) {
      this.#everything = true;
    } else {
      this.#header = true;
    }
  }

  /** So much changed that a fresh state says it best. */
  get needsState(): boolean {
    return this.#everything;
  }

  /** Whether more changed about the player than their moves can tell. */
  touches(playerId: string): boolean {
    return this.#touched.has(playerId);
  }

  movesOf(playerId: string): string | undefined {
    const moves = this.#moves.get(playerId);
    return moves && formatRecords(moves);
  }

  updateFor(room: Room, sight: Sight): Update {
    const players: PlayerState[] = [];
    const gone: string[] = [];
    for (const id of this.#touched) {
      const member = room.members.get(id);
      if (!member) gone.push(id);
      else if (isListed(member)) players.push(playerState(room, member, sight));
    }
    const moves = this.#recordsFor(room, sight);
    return {
      since: this.since,
      version: room.version,
      ...(moves && { moves }),
      ...(this.#header && { header: headerOf(room) }),
      ...(players.length > 0 && { players }),
      ...(gone.length > 0 && { gone }),
    };
  }

  #recordsFor(room: Room, sight: Sight): string {
    if (sight === 'leaders') return '';
    const movers = [...this.#moves].filter(([player]) => !this.#touched.has(player));
    if (sight === 'boards') return formatRecords(movers.flatMap(([, moves]) => moves));
    return formatRecords(movers.map(([player]) => tallyOf(room, player)));
  }
}

function tallyOf(room: Room, player: string): TallyRecord {
  const { moves = 0, progress = 0 } = seatState(room, player, 'standings') ?? {};
  return { player, moves, progress };
}
