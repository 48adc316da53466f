import { afterAll, beforeAll, expect, test } from 'vitest';
import { folderCycles } from '../../scripts/import-cycles.ts';
import { Project } from './project.ts';

const LAYERS = [
  'limits',
  'refusals',
  'random',
  'puzzle',
  'solver',
  'courses',
  'solutions',
  'links',
  'view',
  'protocol',
  'room',
];
const isFile = (layer) => LAYERS.indexOf(layer) < 3;
const importing = (paths) => paths.map((path) => `import '${path}';\n`).join('');

// Every pair of layers, and then the imports between the parts of the product.
const IMPORTS = [
  ...LAYERS.map((layer, index) => {
    const pathTo = (other) => `${isFile(layer) ? './' : '../../'}${other}${isFile(other) ? '' : '/a'}.ts`;
    return {
      file: isFile(layer) ? `shared/${layer}.ts` : `shared/${layer}/deep/a.ts`,
      allowed: [...LAYERS.slice(0, index).map(pathTo), ...(isFile(layer) ? [] : ['./b.ts', '../b.ts'])],
      refused: [
        ...LAYERS.slice(index + 1).map(pathTo),
        isFile(layer) ? './index.ts' : '../../index.ts',
        ...['node:fs', 'node:fs/promises', 'socket.io', '../../../server/a.ts', '../../../client/sdk/a.ts'],
      ],
    };
  }),
  { file: 'shared/index.ts', allowed: ['./room/a.ts'], refused: ['node:fs', 'socket.io', '../server/a.ts'] },
  { file: 'shared/protocol/b.ts', allowed: ['zod'], refused: ['socket.io-client'] },
  {
    file: 'server/http/a.ts',
    allowed: ['../../shared/room/a.ts', 'node:fs', 'socket.io', 'prom-client'],
    refused: ['../../client/sdk/a.ts', '../../test/support/a.ts', '../../scripts/a.ts'],
  },
  {
    file: 'client/sdk/a.ts',
    allowed: ['../../shared/view/a.ts', '../../shared/room/decide.ts', 'socket.io-client'],
    refused: [
      '../../shared/room/a.ts',
      '../../server/a.ts',
      '../web/a.ts',
      '../terminal/a.ts',
      'node:fs',
      'node:fs/promises',
    ],
  },
  {
    file: 'client/web/ui/a.tsx',
    allowed: ['../../sdk/b.ts', '../../../shared/view/a.ts', 'preact/hooks'],
    refused: [
      '../../../shared/room/a.ts',
      '../../../shared/protocol/schemas.ts',
      '../../../server/a.ts',
      '../../terminal/a.ts',
      'socket.io-client',
    ],
  },
  {
    file: 'client/terminal/b.ts',
    allowed: ['../sdk/b.ts', '../../shared/view/a.ts', 'node:fs'],
    refused: ['../../shared/room/a.ts', '../../server/a.ts', '../web/a.ts', 'socket.io-client'],
  },
];

const FAULTS = [
  ['shared/room/clock.ts', 'export const now = Date.now();', 'noRestrictedGlobals'],
  ['shared/room/host.ts', 'export const now = globalThis.Date.now();', 'noRestrictedGlobals'],
  ['shared/solver/dice.ts', 'export const roll = Math.random();', 'noJsRestrictedProperties'],
  ['shared/puzzle/type.ts', "export type { Room } from '../room/a.ts';", 'noRestrictedImports'],
  ['shared/puzzle/lazy.ts', "await import('../room/a.ts');", 'noRestrictedImports'],
  ['shared/room/untyped.ts', 'export function one() { return 1; }', 'useExplicitReturnType'],
  ['client/web/untyped.tsx', 'export const One = () => <p>1</p>;', 'useExplicitReturnType'],
  ['server/hen.ts', "import './egg.ts';", 'noImportCycles'],
  ['server/egg.ts', "import './hen.ts';", 'noImportCycles'],
  ['server/any.ts', 'export const one: any = 1;', 'noExplicitAny'],
  ['server/sure.ts', 'export const one = [1][0]!;', 'noNonNullAssertion'],
  ['server/undeclared.ts', "import 'left-out';", 'noUndeclaredDependencies'],
];

const project = new Project();
let found: { rule: string; file: string; line: number }[];

beforeAll(() => {
  project.copy('biome.json', 'package.json', '.gitignore');
  project.borrow('@biomejs/biome');
  for (const { file, allowed, refused } of IMPORTS) project.write({ [file]: importing([...allowed, ...refused]) });
  for (const [file, code] of FAULTS) project.write({ [file]: code });
  const flags = ['--reporter=github', '--max-diagnostics=none'];
  const { stdout } = project.node(['node_modules/@biomejs/biome/bin/biome', 'lint', ...flags]);
  found = [...stdout.matchAll(/^::error title=lint\/\w+\/(\w+),file=(.+?),line=(\d+)/gm)].map(
    ([, rule, file, line]) => ({
      rule,
      file: project.path(file),
      line: Number(line),
    }),
  );
});
afterAll(() => project.remove());

const faultsIn = (file) => found.filter((fault) => fault.file === project.path(file));

test.each(IMPORTS)('$file imports in one direction only', ({ file, allowed, refused }) => {
  const paths = [...allowed, ...refused];
  const faults = faultsIn(file).filter(({ rule }) => rule === 'noRestrictedImports');
  expect(new Set(faults.map(({ line }) => paths[line - 1]))).toEqual(new Set(refused));
});

test.each(FAULTS)('%s may not say: %s', (file, _code, rule) => {
  expect(faultsIn(file).map((fault) => fault.rule)).toEqual([rule]);
});

test('folders may not import each other, even for types or by way of a third', () => {
  const cycles = new Project();
  cycles.write({
    'shared/hen/a.ts': "import type { Egg } from '../egg/b.ts';",
    'shared/egg/c.ts': "import '../nest.ts';",
    'shared/nest.ts': "await import('./hen/deep/d.ts');",
    'server/main.ts': "import './rooms/a.ts';",
    'server/rooms/a.ts': "import '../clock.ts'; import './b.ts'; import '../../shared/hen/a.ts';",
    'server/rooms/b.ts': "import type { A } from './a.ts';",
    'client/a.ts': '',
  });
  const found = folderCycles(cycles.path(''));
  cycles.remove();
  expect(found.sort()).toEqual([
    'shared/egg → shared/nest.ts → shared/hen → shared/egg',
    'shared/hen → shared/egg → shared/nest.ts → shared/hen',
  ]);
});
