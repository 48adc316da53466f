import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const WEB = join(import.meta.dirname, '../../../client/web');

// Style sheets load as screens are visited and then stay, so a clash shows only after a certain path through the app.
test('no two parts of the app style the same class at large', () => {
  const files = readdirSync(WEB, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.css'));
  const owners = new Map<string, Set<string>>();
  for (const file of files) {
    for (const [, name] of readFileSync(join(WEB, file), 'utf8').matchAll(/^\.([\w-]+)(?: \{|,)$/gm)) {
      owners.set(name, new Set(owners.get(name)).add(file.split(/[\\/]/)[0]));
    }
  }
  expect(owners.size).toBeGreaterThan(50);
  expect([...owners].filter(([, folders]) => folders.size > 1)).toEqual([]);
});
