import { foldOwnMoves, foldUpdate, movesUpdate } from '../../shared/protocol/fold.ts';
import { addLog, keepMoves } from '../../shared/protocol/lean.ts';
import type { SeatLog, Update, You } from '../../shared/protocol/messages.ts';
import type { PlayerState, RoomState, SeatState } from '../../shared/view/state.ts';

/** What the server has confirmed: the audience's shared view, with one's own seat in full laid over it. */
export class ConfirmedState {
  #shared: RoomState | undefined;
  #you: You | undefined;
  #nextYou: You | undefined;
  /** The first players of a state that is coming in parts. */
  #nextPlayers: PlayerState[] = [];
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

  expectPlayers(players: readonly PlayerState[]): void {
    this.#nextPlayers.push(...players);
  }

  /** The connection has been lost. */
  expectNothing(): void {
    this.#nextYou = undefined;
    this.#nextPlayers = [];
  }

  replace(state: RoomState): void {
    const isSameRound = (this.#nextYou?.round ?? state.round)?.id === this.#state?.round?.id;
    const known = new Map(isSameRound ? this.#state?.players.map(({ id, seat }) => [id, seat]) : []);
    const players = [...this.#nextPlayers, ...state.players].map((player) => keepMoves(player, known.get(player.id)));
    this.#show({ ...state, players }, this.#nextYou && keepMoves(this.#nextYou, known.get(this.#nextYou.playerId)));
  }

  /** False if something was missed, and only a fresh state can help. */
  advance(news: Update | string, own: string | undefined): boolean {
    const shared = this.#shared;
    if (!shared) return false;
    if (typeof news !== 'string' && news.version <= shared.version) return true;
    const update = typeof news === 'string' ? movesUpdate(shared, news) : news;
    if (update.since !== shared.version) return false;
    const you = this.#you?.seat
      ? { ...this.#you, seat: foldOwnMoves(this.#state?.round, this.#you.seat, own) }
      : this.#you;
    const nextYou = this.#nextYou && keepMoves(this.#nextYou, you?.seat);
    this.#show(news === '' ? shared : foldUpdate(shared, update), nextYou ?? you);
    return true;
  }

  addLogs(logs: readonly SeatLog[]): void {
    const [shared, you] = [this.#shared, this.#you];
    if (!shared) return;
    const byId = new Map(logs.map((log) => [log.playerId, log]));
    const players = shared.players.map((player) => addLog(player, byId.get(player.id)));
    this.#show({ ...shared, players }, you && addLog(you, byId.get(you.playerId)));
  }

  #show(shared: RoomState, you: You | undefined): void {
    this.#shared = shared;
    this.#you = you;
    this.#state = you ? withOwn(shared, you) : shared;
    this.expectNothing();
  }
}

function withOwn(shared: RoomState, you: You): RoomState {
  const { playerId, player, lastRound: _lastRound, removed, standing, round, ...own } = you;
  const { match } = shared;
  let state = removed && shared.hostId === playerId ? { ...shared, removed } : shared;
  if (round) state = { ...state, round };
  if (match && standing) {
    const others = match.standings.filter((other) => other.playerId !== playerId);
    state = { ...state, match: { ...match, standings: [...others, standing].sort((a, b) => a.rank - b.rank) } };
  }
  if (Object.keys(own).length === 0 && !player) return state;
  // Ids rise in order of joining.
  const players = player
    ? [...shared.players.filter(({ id }) => id !== playerId), player].sort((a, b) => Number(a.id) - Number(b.id))
    : shared.players;
  return { ...state, players: players.map((listed) => (listed.id === playerId ? { ...listed, ...own } : listed)) };
}
