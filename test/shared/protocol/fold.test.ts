import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../../shared/index.ts';
import { Changes } from '../../../shared/protocol/changes.ts';
import { foldUpdate, movesUpdate } from '../../../shared/protocol/fold.ts';

import { RefusalError } from '../../../shared/refusals.ts';
import { apply } from '../../../shared/room/apply.ts';
import type { Command } from '../../../shared/room/commands.ts';
import type { RoomEvent } from '../../../shared/room/events.ts';
import { fromSnapshot, toSnapshot } from '../../../shared/room/stored.ts';
import { viewOf } from '../../../shared/room/view.ts';
import { HOST_COMMANDS, PLAYER_COMMANDS } from '../../support/commands.ts';
import { modelRoom } from '../../support/model.ts';

type Model = ReturnType<typeof modelRoom>;
const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const player = fc.constantFrom('1', '2', '3', '4', '5');
const puzzle = makePuzzle({ disks: 2 });

const guestCommand = fc.constantFrom(...PLAYER_COMMANDS);
const hostCommand = fc.constantFrom<Command>(...HOST_COMMANDS, { type: 'start' });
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
  ['race', 'boards'],
  ['race', 'standings'],
  ['class', 'projector'],
  ['class', 'desk'],
] as const)('in a %s room, updates fold into the %s view', (kind, sight) => {
  let folded = 0;
  const property = fc.property(story, (ticks) => {
    let changes: Changes | undefined;
    const model = modelRoom({ players: 4, kind, onEvent: (event) => changes?.note(event) });
    model.begin(puzzle);
    let state = viewOf(model.room, sight);
    for (const tick of ticks) {
      changes = new Changes(model.room, sight);
      for (const action of tick) attempt(() => action(model));
      const view = overTheWire(viewOf(model.room, sight));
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
    let tail: RoomEvent[] = [];
    const model = modelRoom({ players: 4, kind, onEvent: (event) => tail.push(overTheWire(event)) });
    model.begin(puzzle);
    let snapshot = toSnapshot(model.room);
    for (const [index, tick] of ticks.entries()) {
      if (index === snapshotAt) [snapshot, tail] = [overTheWire(toSnapshot(model.room)), []];
      for (const action of tick) attempt(() => action(model));
    }
    const loaded = fromSnapshot(snapshot);
    for (const event of tail) apply(loaded, event);
    expect(overTheWire(toSnapshot(loaded))).toEqual(overTheWire(toSnapshot(model.room)));
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
});
