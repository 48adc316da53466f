import { count } from '../../../shared/format.ts';
import { placeOf, standings } from '../../../shared/view/standings.ts';
import type { PlayerState, RoomState } from '../../sdk/index.ts';
import { BLANK, type Phrase, type Row, row, type Size, STYLES } from '../drawing/rows.ts';
import { drawPlayers, type Entry } from './table.ts';
import { type RoomSight, rulesForNewcomer, type View } from './view.ts';
import { describeNextRace, describeOutcome, describePlayer, describeSeat, nounOf, RULES } from './wording.ts';

export function drawLobby({ room, link }: View, size: Size): Row[] {
  const { state } = room;
  const invitation = new URL(link.pathname.replace(/[rw]\/[^/]+\/*$/i, `r/${state.code}`), link.origin);
  const entries = state.players.map((player) => ({
    player,
    cells: [player.score ? count(player.score, 'point') : '', presence(state, player)],
  }));
  const entrance = state.locked
    ? row([`This ${nounOf(state)} is locked.`, STYLES.soft])
    : row(['Join at ', STYLES.soft], invitation.href);
  const above = [entrance, row([RULES, STYLES.soft]), BLANK];
  return withPlayers(room, size, above, entries, [BLANK, row([awaited(room), STYLES.soft])]);
}

export function drawResults({ room }: View, size: Size): Row[] {
  const { state, playerId } = room;
  const latecomers = state.kind === 'race' ? state.players.filter(({ seat }) => !seat) : [];
  const entries = [...standings(state), ...latecomers].map((player): Entry => {
    const { seat, score = 0 } = player;
    const [moves, result] = seat ? describeSeat(seat) : ['', ''];
    const isPerfect = seat?.status === 'finished' && seat.moves === state.round?.par;
    const points = state.kind === 'race' ? count(score, 'point') : '';
    return {
      player,
      place: seat && placeOf(seat),
      cells: [result, moves, [isPerfect ? 'perfect' : '', STYLES.good], points, presence(state, player)],
    };
  });
  const below = [BLANK, row(describeNextRace(state)), ...rulesForNewcomer(room), row([awaited(room), STYLES.soft])];
  return withPlayers(room, size, [row([describeOutcome(state, playerId), STYLES.strong]), BLANK], entries, below);
}

function withPlayers(room: RoomSight, size: Size, above: Row[], entries: readonly Entry[], below: Row[]): Row[] {
  const rows = size.rows - above.length - below.length - 1;
  return [...above, ...drawPlayers(entries, room.playerId, { ...size, rows }), ...below];
}

function presence(state: RoomState, player: PlayerState): Phrase {
  return [describePlayer(state, player), player.ready && player.connected ? STYLES.good : STYLES.soft];
}

function awaited({ state, playerId }: RoomSight): string {
  if (state.hostId === playerId) return 'You are the host: press s to start.';
  return `Waiting for the ${state.kind === 'class' ? 'teacher' : 'host'} to start.`;
}
