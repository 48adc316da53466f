import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { ROOT, runNode, scratchFolder } from '../support/command.ts';

export const HANOI = join(ROOT, 'dist/client/terminal/main.js');
const PATIENCE = { timeout: 20_000, interval: 25 };

/** The built command, with its input and output piped. */
export function hanoi(args: string[], input = '') {
  const { child, ended } = runNode([HANOI, ...args]);
  child.stdin.end(input);
  return ended;
}

/** A shell in a tmux server of its own, in which `hanoi` is the built command. */
export async function openTerminal({ columns = 80, rows = 24 } = {}) {
  const folder = scratchFolder();
  const pidFile = join(folder, 'pid');
  const env = { PATH: process.env.PATH, HOME: folder, TMUX_TMPDIR: folder, LC_ALL: 'C.UTF-8' };
  const tmux = async (...args: string[]) =>
    (await promisify(execFile)('tmux', ['-u', '-L', 'hanoi', '-f', '/dev/null', ...args], { env })).stdout;
  // The first window keeps the server alive when a test closes the second.
  await tmux('new-session', '-d', '-x', String(columns), '-y', String(rows), 'cat');
  onTestFinished(async () => void (await tmux('kill-server')));
  await tmux('new-window', '-c', folder, 'env', 'PS1=$ ', 'HISTFILE=', 'bash', '--norc', '--noprofile');

  const screen = (...flags: string[]) => tmux('capture-pane', '-p', ...flags);
  const format = async (text: string) => (await tmux('display-message', '-p', text)).trim();
  const keys = (...names: string[]) => tmux('send-keys', ...names);
  const type = (line: string) => tmux('send-keys', '-l', `${line}\r`);
  async function shows(wanted: string | RegExp) {
    let seen = '';
    await expect.poll(async () => (seen = await screen()), PATIENCE).toMatch(wanted);
    return seen;
  }

  await type(`hanoi() { sh -c 'echo $$ >"$0"; exec "$@"' '${pidFile}' '${process.execPath}' '${HANOI}' "$@"; }`);
  await type('modes=$(stty -g); clear; echo Before $((6 * 7))');
  await shows('Before 42');

  return {
    tmux,
    screen,
    keys,
    type,
    shows,
    hides: (unwanted: string) => expect.poll(screen, PATIENCE).not.toContain(unwanted),
    resize: (x: number, y: number) => tmux('resize-window', '-x', String(x), '-y', String(y)),
    /** Of the latest `hanoi`. */
    pid: () => Number(readFileSync(pidFile, 'utf8')),
    /** Waits for the shell, and checks its screen, cursor, wrapping and line settings, and the exit status. */
    async isAsFound(status: number) {
      await expect.poll(() => format('#{alternate_on} #{cursor_flag} #{wrap_flag}'), PATIENCE).toBe('0 1 1');
      await shows(/\$\n*$/);
      await type('echo "status $? $([ "$(stty -g)" = "$modes" ] && echo same || echo changed)."');
      const seen = await shows(/^status \d+ \w+\.\n\$\n*$/m);
      expect(seen.match(/^status .*/gm)?.at(-1)).toBe(`status ${status} same.`);
      expect(await screen('-S', '-')).toContain('Before 42');
      return seen;
    },
  };
}

export type Terminal = Awaited<ReturnType<typeof openTerminal>>;
