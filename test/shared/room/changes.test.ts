import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../../shared/index.ts';
import { foldUpdate, movesUpdate } from '../../../shared/protocol/fold.ts';
import { RefusalError } from '../../../shared/refusals.ts';
import { Changes } from '../../../shared/room/changes.ts';
import { AUDIENCES } from '../../../shared/room/core/policy.ts';
import { viewOf } from '../../../shared/room/core/view.ts';
import type { Command } from '../../../shared/room/decide.ts';
import { formatEvents, formatSnapshot, parseRoom } from '../../../shared/room/stored/stored.ts';
import { HOST_COMMANDS, PLAYER_COMMANDS } from '../../support/commands.ts';
import { modelRoom, overTheWire } from '../../support/model.ts';

type Model = ReturnType<typeof modelRoom>;
const player = fc.constantFrom('1', '2', '3', '4', '5');
const puzzle = makePuzzle({ disks: 2 });

const guestCommand = fc.constantFrom(...PLAYER_COMMANDS);
const hostCommand = fc.constantFrom<Command>(...HOST_COMMANDS.filter(({ type }) => type !== 'add-ghost'), {
  type: 'start',
});
const step = fc.oneof(
  {
    weight: 12,
    arbitrary: fc.tuple(player, fc.constantFrom('AB', 'AC', 'BC', 'BA', 'CB', 'AB AC BC')).map(
      ([id, moves]) =>
        (model: Model) =>
          model.move(id, moves),
    ),
  },
  {
    weight: 2,
    arbitrary: fc.tuple(player, guestCommand).map(
      ([id, command]) =>
        (model: Model) =>
          model.room.members.has(id) && model.send(id, command),
    ),
  },
  {
    weight: 2,
    arbitrary: hostCommand.map(
      (command) => (model: Model) =>
        model.room.members.has(model.room.hostId) && model.send(model.room.hostId, command),
    ),
  },
  { weight: 2, arbitrary: fc.constantFrom(50, 3000, 21_000).map((ms) => (model: Model) => model.wait(ms)) },
  player.map((id) => (model: Model) => model.join(id)),
  player.map((id) => (model: Model) => model.drop(id)),
);
const story = fc.array(fc.array(step, { maxLength: 6 }), { minLength: 10, maxLength: 40 });

function attempt(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof RefusalError)) throw error;
  }
}

test.each([
  ['race', 'spectators'],
  ['race', 'racers'],
  ['class', 'pupils'],
  ['class', 'teacher'],
] as const)('in a %s room, updates fold into the %s view', (kind, audience) => {
  let folded = 0;
  const property = fc.property(story, (ticks) => {
    let changes: Changes | undefined;
    const model = modelRoom({ players: 4, kind, onEvent: (event) => changes?.note(event) });
    model.begin(puzzle);
    let state = model.view(audience);
    for (const tick of ticks) {
      changes = new Changes(model.room, AUDIENCES[audience]);
      for (const action of tick) attempt(() => action(model));
      const view = model.view(audience);
      const [bare, update] = [changes.bareMoves(), changes.update()];
      if (!changes.needsState) {
        const { version } = view;
        expect(update ? foldUpdate(state, overTheWire(update)) : { ...state, version }).toStrictEqual(view);
        if (bare) expect(foldUpdate(state, movesUpdate(state, bare))).toStrictEqual(view);
        if (version > state.version) folded++;
      }
      state = view;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(folded).toBeGreaterThan(500);
});

test('any snapshot plus its tail is the room', () => {
  const property = fc.property(story, fc.nat(9), fc.constantFrom('race', 'class'), (ticks, snapshotAt, kind) => {
    let tail: string[] = [];
    const model = modelRoom({ players: 4, kind, onEvent: (event) => tail.push(formatEvents([event])) });
    model.begin(puzzle);
    let snapshot = formatSnapshot(model.room);
    for (const [index, tick] of ticks.entries()) {
      if (index === snapshotAt) [snapshot, tail] = [formatSnapshot(model.room), []];
      for (const action of tick) attempt(() => action(model));
    }
    const loaded = parseRoom(snapshot, tail, model.room.version).room;
    expect(JSON.parse(formatSnapshot(loaded))).toEqual(JSON.parse(formatSnapshot(model.room)));
    expect(overTheWire(viewOf(loaded, AUDIENCES.spectators))).toEqual(model.view());
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
});
