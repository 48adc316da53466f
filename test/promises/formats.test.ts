import { expect, test } from 'vitest';
import { z } from 'zod';
import { ACTIVITIES } from '../../shared/room/activities/index.ts';
import { roomEvent } from '../../shared/room/core/events.ts';
import { roundRecord } from '../../shared/room/core/record.ts';
import { matchEvent, storedMatch } from '../../shared/room/match/match.ts';
import * as format1 from '../../shared/room/stored/format-1.ts';
import { FORMAT, snapshot } from '../../shared/room/stored/stored.ts';

// The formats share their smallest parts, so a change made for a later one could reach a released one unnoticed.
test('the schemas of a released format never change', async () => {
  const schemas = Object.fromEntries(Object.entries(format1).map(([name, schema]) => [name, z.toJSONSchema(schema)]));
  await expect(`${JSON.stringify(schemas)}\n`).toMatchFileSnapshot('../fixtures/format-1-schemas.json');
});

// After a release, a change here needs a new format: see "Stored formats" in docs/development.md.
test("today's schemas change only on purpose", async () => {
  const activities = ACTIVITIES.flatMap(({ name, stored, events }) => [
    [name, stored],
    [`${name} events`, events],
  ]);
  const schemas = [...Object.entries({ snapshot, roomEvent, storedMatch, matchEvent, roundRecord }), ...activities];
  const lines = schemas.map(([name, schema]) => `${name} ${JSON.stringify(z.toJSONSchema(schema, { io: 'input' }))}\n`);
  await expect(lines.join('')).toMatchFileSnapshot(`../fixtures/format-${FORMAT}-schemas.txt`);
});
