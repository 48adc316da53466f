import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const WEB = join(import.meta.dirname, '../../../client/web');
/** Their styles are there for every screen to use. */
const COMMON = ['styles', 'ui', 'board', 'room', 'share'];

/** A class's screens share their styles, whichever activity they show. */
const IN_CLASS = /(^|\/)(class|desk|projector|pupil|explore|pattern)\/|(in-class|ballot|vote)\.tsx$|homework-/;

function ownerOf(file: string) {
  if (IN_CLASS.test(file)) return 'class';
  return /^(activities\/race\/(watch|results)|(activities|pages)\/[^/]+|[^/]+)/
    .exec(file)[0]
    .replace('pages/room', 'room');
}

/** Each class that the pattern finds in files of one kind, with the folder of its file. */
function classesIn(ending: string, pattern: RegExp) {
  return readdirSync(WEB, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .flatMap((file) =>
      [...readFileSync(join(WEB, file), 'utf8').matchAll(pattern)]
        .flatMap(([, names]) => names.split(' '))
        .map((name) => ({ name, folder: ownerOf(file.replaceAll('\\', '/')) })),
    );
}

// Style sheets load as screens are visited and then stay, so a clash shows only after a certain path through the app.
test("a class that one screen styles at large is neither styled nor used by another's", () => {
  const styled = classesIn('.css', /^\.([\w-]+)(?: \{|,)$/gm);
  const used = classesIn('.tsx', /class="([^"]+)"/g);
  expect(Math.min(styled.length, used.length)).toBeGreaterThan(50);
  const clashes = styled.flatMap((owner) =>
    [...styled, ...(COMMON.includes(owner.folder) ? [] : used)].filter(
      ({ name, folder }) => name === owner.name && folder !== owner.folder,
    ),
  );
  expect(clashes).toEqual([]);
});
