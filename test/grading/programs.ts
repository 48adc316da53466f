// Programs as students hand them in.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { HANOI } from '../e2e-terminal/terminal.ts';
import { scratchFolder } from '../support/command.ts';
import { start } from '../support/processes.ts';

export const python = ({ second = 'spare, target, source', count = 'int(input("Disks: "))', after = '' } = {}) => `
import os, subprocess, sys
def hanoi(n, source, target, spare):
    if n == 1:
        print(f"Move disk 1 from {source} to {target}")
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    hanoi(n - 1, ${second})
hanoi(${count}, "A", "C", "B")
${after}
`;

export const java = (header = '') => `${header}
import java.util.Scanner;
/* A public class Decoy { */
class Printer {
  public static class Inner {}
  static void move(int n, char from, char to) { System.out.println("Move disk " + n + " from " + from + " to " + to); }
}
public class Towers {
  static void solve(int n, char from, char to, char spare) {
    if (n == 0) return;
    solve(n - 1, from, spare, to);
    Printer.move(n, from, to);
    solve(n - 1, spare, to, from);
  }
  record Unused(int n) {}
  public static void main(String[] args) { solve(new Scanner(System.in).nextInt(), 'A', 'C', 'B'); }
}
`;

export const C_SOLVER = `#include <stdio.h>
void hanoi(int n, char from, char to, char spare) {
  if (n == 0) return;
  hanoi(n - 1, from, spare, to);
  printf("%c -> %c\\n", from, to);
  hanoi(n - 1, spare, to, from);
}
`;
export const cMain = (after = '') => `#include <stdio.h>
#include <stdlib.h>
void hanoi(int n, char from, char to, char spare);
int main(int argc, char **argv) { hanoi(atoi(argv[1]), 'A', 'C', 'B'); ${after} return 0; }
`;

/** A folder of files, in which the command runs, with a temporary folder of its own. */
export function handIn(files: Record<string, string>) {
  const [cwd, temporary] = [scratchFolder(), scratchFolder()];
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  function begin(...args: string[]) {
    const env = { ...process.env, TMPDIR: temporary };
    const running = start(process.execPath, [HANOI, 'grade', ...args], { cwd, env });
    onTestFinished(async () => void (await running.stop('SIGTERM')));
    return running;
  }
  const grade = (...args: string[]) => begin(...args).ended;
  /** By file. */
  async function grades(...args: string[]) {
    const { stdout } = await grade('--json', ...args);
    const all = (stdout.match(/.+/g) ?? []).map((line) => JSON.parse(line));
    return Object.fromEntries(all.map((one) => [one.file, one]));
  }
  return { cwd, begin, grade, grades, leftovers: () => readdirSync(temporary) };
}
