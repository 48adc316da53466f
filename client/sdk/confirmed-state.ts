import { foldOwnMoves, foldUpdate, movesUpdate } from '../../shared/protocol/fold.ts';
import type { Update, You } from '../../shared/protocol/messages.ts';
import type { RoomState, SeatState } from '../../shared/view/state.ts';

/** What the server has confirmed: the audience's shared view, with one's own seat in full laid over it. */
export class ConfirmedState {
  #shared: RoomState | undefined;
  #you: You | undefined;
  #nextYou: You | undefined;
  #state: RoomState | undefined;

  get state(): RoomState | undefined {
    return this.#state;
  }

  get playerId(): string | undefined {
    return this.#you?.playerId;
  }

  get seat(): SeatState | undefined {
    return this.#you?.seat ?? this.#shared?.players.find(({ id }) => id === this.playerId)?.seat;
  }

  get lastRound(): You['lastRound'] {
    return this.#you?.lastRound;
  }

  expect(you: You): void {
    this.#nextYou = you;
  }

  replace(state: RoomState): void {
    this.#show(state, this.#nextYou);
  }

  /** False if something was missed, and only a fresh state can help. */
  advance(news: Update | string, own: string | undefined): boolean {
    const shared = this.#shared;
    if (!shared) return false;
    if (typeof news !== 'string' && news.version <= shared.version) return true;
    const update = typeof news === 'string' ? movesUpdate(shared, news) : news;
    if (update.since !== shared.version) return false;
    const you = this.#you?.seat ? { ...this.#you, seat: foldOwnMoves(shared, this.#you.seat, own) } : this.#you;
    this.#show(news === '' ? shared : foldUpdate(shared, update), this.#nextYou ?? you);
    return true;
  }

  #show(shared: RoomState, you: You | undefined): void {
    this.#shared = shared;
    this.#you = you;
    this.#nextYou = undefined;
    this.#state = you ? withOwn(shared, you) : shared;
  }
}

function withOwn(shared: RoomState, { playerId, lastRound: _lastRound, removed, ...own }: You): RoomState {
  const state = removed && shared.hostId === playerId ? { ...shared, removed } : shared;
  if (Object.keys(own).length === 0) return state;
  return {
    ...state,
    players: shared.players.map((player) => (player.id === playerId ? { ...player, ...own } : player)),
  };
}
