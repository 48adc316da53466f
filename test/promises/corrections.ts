// Where a release showed a stored room wrongly, and today's server is right to differ. Nothing else may.
import type { RecordedRoom } from '../../scripts/freeze/record.ts';
import type { Shown } from '../../scripts/freeze/shown.ts';
import type { Release } from './releases.ts';

type Correction = (shown: Shown, room: RecordedRoom, release: Release) => void;

/** By release and scene. A snapshot has often lost what the events still know, and then stays as it was. */
const CORRECTIONS: Record<string, Record<string, Correction>> = {
  f750e7d: {
    // Those who gave up without a move did not come first.
    noOneMoved(shown) {
      for (const id of ['1', '2']) setResult(shown, id, { rank: undefined }, { Rank: '' });
    },
    // Someone restored is back in their place in the list, and not at its end.
    lobby(shown, { form }) {
      if (form !== 'snapshot') swapPlayers(shown, '5', '6');
    },
    // A try that was given up for a fresh board still counts.
    exploring(shown, { form }) {
      if (form !== 'snapshot') setResult(shown, '3', { moves: 2, movesLeft: 1 }, { Moves: 2, 'Moves left': 1 });
    },
    pausedRace(shown, { form, code }, { select }) {
      // A pupil who was removed in mid-race still has a seat and a result.
      for (const state of Object.values(shown.states)) state.class.seated++;
      const cells = { Result: 'unfinished', Moves: 2, 'Wasted moves': 0, 'Moves left': 5 };
      setResult(shown, '3', { outcome: 'unfinished', moves: 2, wasted: 0, movesLeft: 5 }, cells);
      if (form === 'snapshot') return;

      swapPlayers(shown, '4', '5');
      // A pause does not move the start of a round.
      const [round] = shown.report.rounds;
      const events = select(`select events from ${form} where code = ?`, code).join();
      round.startsAt -= Number(/"afterMs":(\d+)/.exec(events)[1]);
      const started = new Date(round.startsAt).toISOString().slice(0, 19).replace('T', ' ');
      for (const { id } of shown.report.players) setResult(shown, id, {}, { 'Started (UTC)': started });
    },
  },
};

export function corrected(release: Release, room: RecordedRoom) {
  const shown = structuredClone(room.shown);
  CORRECTIONS[release.commit]?.[room.scene]?.(shown, room, release);
  return shown;
}

/** For a room with one round, and so one row for each player. */
function setResult(shown: Shown, id: string, fields: object, cells: Record<string, string | number>) {
  const [{ results }] = shown.report.rounds;
  results[id] = { ...results[id], ...fields };
  const rows = shown.csv.split('\r\n').map((row) => row.split(','));
  const row = rows[1 + shown.report.players.findIndex((player) => player.id === id)];
  for (const [column, value] of Object.entries(cells)) row[rows[0].indexOf(column)] = `${value}`;
  shown.csv = rows.join('\r\n');
}

function swapPlayers({ states }: Shown, one: string, other: string) {
  for (const { players } of Object.values(states)) {
    const [i, j] = [one, other].map((id) => players.findIndex((player) => player.id === id));
    [players[i], players[j]] = [players[j], players[i]];
  }
}
