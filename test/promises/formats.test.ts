import { expect, test } from 'vitest';
import { z } from 'zod';
import * as format1 from '../../shared/room/stored/format-1.ts';

// The formats share their smallest parts, so a change made for a later one could reach a released one unnoticed.
test('the schemas of a released format never change', async () => {
  const schemas = Object.fromEntries(Object.entries(format1).map(([name, schema]) => [name, z.toJSONSchema(schema)]));
  await expect(`${JSON.stringify(schemas)}\n`).toMatchFileSnapshot('../fixtures/format-1-schemas.json');
});
