import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/command.ts';
import { eventually } from '../support/processes.ts';
import { handIn, python } from './programs.ts';

const ONE_RUN = ['--run', 'python3 {file}', '--disks', '2'];

/** Python that starts a child, which holds the output open, and leaves the ids of both as files' names. */
const startChild = (folder: string, options = '') => `
child = subprocess.Popen(["sleep", "100"], ${options})
for pid in (os.getpid(), child.pid): open(os.path.join(${JSON.stringify(folder)}, str(pid)), "w")
`;
const FOR_EVER = 'import time; time.sleep(100)';

async function allEnded(folder: string, count: number) {
  const pids = readdirSync(folder);
  expect(pids).toHaveLength(count);
  const isLive = (line: string) => pids.includes(line.trim().split(' ')[0]) && !line.includes('Z');
  const live = () => execFileSync('ps', ['-A', '-o', 'pid,stat'], { encoding: 'utf8' }).split('\n').filter(isLive);
  await expect.poll(live, { timeout: 10_000 }).toEqual([]);
}

test('endless programs are ended with their children, as are children that outlive a parent', async () => {
  const pids = scratchFolder();
  const { grades } = handIn({
    'endless.py': python({ after: startChild(pids, `start_new_session=sys.platform == "linux"`) + FOR_EVER }),
    'flood.py': 'while True: print("Move disk 1 from A to C")',
    'parent.py': python({ after: startChild(pids) }),
  });
  const others = await grades('flood.py', 'parent.py', ...ONE_RUN);
  expect({ ...others, ...(await grades('endless.py', '--run', 'python3 {file}', '--timeout', '2.5')) }).toMatchObject({
    // It is not tried with more disks.
    'endless.py': { passed: false, runs: [{ outcome: 'timed-out' }] },
    'flood.py': { passed: false, runs: [{ outcome: 'too-much-output' }] },
    'parent.py': { passed: true },
  });
  await allEnded(pids, 4);
});

test('submissions run side by side, and Ctrl-C leaves no program and no copy', async () => {
  const pids = scratchFolder();
  const endless = python({ after: startChild(pids) + FOR_EVER });
  const { begin, leftovers } = handIn({ 'a.py': endless, 'b.py': endless });
  const running = begin('.', ...ONE_RUN, '--timeout', '100');
  await eventually(() => readdirSync(pids).length === 4);
  expect(await running.stop('SIGINT')).toMatchObject({ code: 130, stderr: '' });
  expect(leftovers()).toEqual([]);
  await allEnded(pids, 4);
});

test('a reader that leaves early ends the grading quietly', async () => {
  const { begin, leftovers } = handIn({ 'a.py': python(), 'b.py': FOR_EVER });
  const running = begin('.', ...ONE_RUN, '--timeout', '100');
  running.child.stdout.destroy();
  expect(await running.ended).toMatchObject({ code: 1, stderr: '' });
  expect(leftovers()).toEqual([]);
});

test("a file's name is only a name, even where the command asks for a shell", async () => {
  const names = ['-c.py', 'Zoë "Z" O\'Neil.py', '$(exit 3); exit 4 #.py', '{disks} *.py', '李.py'];
  const { grades } = handIn(Object.fromEntries(names.map((name) => [name, python()])));
  for (const run of ['python3 {file}', `sh -c 'python3 {file} | cat'`]) {
    const all = await grades('.', '--run', run, '--disks', '2');
    expect(all).toMatchObject(Object.fromEntries(names.map((name) => [name, { passed: true }])));
  }
});

test('escapes and formulas, in a name or an output, stay text', async () => {
  const { grade } = handIn({
    '=1+1\x1b[2J.py': 'import sys; sys.exit("\\x1b]0;title\\x07\\x1b[31mred\\x9b2J;=SUM(A1)\\n=SUM(A2)")',
  });
  const [table, json, csv] = await Promise.all(
    [[], ['--json'], ['--csv']].map(async (format) => (await grade('.', ...ONE_RUN, ...format)).stdout),
  );
  for (const text of [table, json, csv]) {
    expect(text).toContain('SUM(A2)');
    expect(text.replace(/\r?\n/g, '')).not.toMatch(/\p{Cc}/u);
  }
  expect(csv).toMatch(/^\ufefffile,passed,.*\r\n'=1\+1\[2J.py,false,0,2,crashed,,"With 2 disks/);
  expect(csv).not.toMatch(/[,;\n]"?\s*=/);
});

test('a submission that cannot be opened or started fails alone, and /dev/stdin can be read', async () => {
  const script = `#!/bin/sh\ntest "$(cat /dev/stdin)" = 1 && echo "Move disk 1 from A to C"`;
  const { cwd, grades } = handIn({ 'ada/run': script, 'bob/other': script });
  symlinkSync('gone', join(cwd, 'cy'));
  symlinkSync('..', join(cwd, 'ada', 'circle'));
  expect(await grades('.', '--run', './run', '--disks', '1')).toMatchObject({
    ada: { passed: true },
    bob: { passed: false, feedback: 'The program of --run, ./run, was not found.' },
    cy: { passed: false, problem: 'not opened' },
  });
});

test("the instructor's errors get one line and exit code 2, and no grades", async () => {
  const { grade, leftovers } = handIn({ 'class/a.py': python(), 'class/b.py': python(), 'empty/.keep': '' });
  const errors: [string[], string][] = [
    [['class', '--run', 'pythn {file}', '--csv'], 'pythn, was not found'],
    [['class', '--build', 'true', '--run', './a.out'], './a.out, was not found'],
    [['class', '--whole', '--run', './hanio', '--csv'], './hanio, was not found'],
    [['class', '--run', 'cc {file} && ./a.out'], 'cannot hold &&'],
    [['class', '--run', 'echo 3 | python3 {file}'], 'cannot hold |'],
    [['class', '--run', 'true', '--build', 'cc -DN={disks} {file}'], 'cannot hold {disks}'],
    [['class', '--run', 'true', '--disks', '1,99'], 'from 1 to 20'],
    [['class', '--run', 'true', '--timeout', 'soon'], 'number of seconds'],
    [['class', '--run', 'true', '--goal', 'A'], 'B or C'],
    [['clas', '--run', 'true'], 'There is no clas.'],
    [['empty', '--run', 'true'], 'nothing to grade'],
    [['class'], '--run'],
  ];
  for (const [args, words] of errors) {
    const { code, stdout, stderr } = await grade(...args);
    expect([code, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(words), '']]);
  }
  expect(leftovers()).toEqual([]);
});
