import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import type { CheckFlags } from './check/check.ts';
import { converse } from './consoles/dialogue.ts';
import { playPoles } from './consoles/poles.ts';
import { type RodsFlags, rodsConsole } from './consoles/rods.ts';
import { printable } from './drawing/text.ts';
import type { GradeFlags } from './grade/grade.ts';
import { solve } from './solve/solve.ts';

// Counted from dist/client/terminal.
const { version }: { version: string } = createRequire(import.meta.url)('../../../package.json');

export const program: Command = new Command('hanoi')
  .description(
    'The Tower of Hanoi in a terminal: play it, solve it, check or grade a solution, and race or watch in a Hanoi Live room.',
  )
  .version(version)
  .showSuggestionAfterError(false)
  .exitOverride();

const play = program.command('play').description("play a course edition's console");
play
  .command('rods')
  .description("the Rods edition's console")
  .option('--rods <N>', 'from 3 to 10; 3 unless given')
  .option('--disks <N>', 'from 1 to 9; 5 unless given')
  .action((flags: RodsFlags) => converse(rodsConsole(flags)));
play
  .command('poles')
  .description("the Poles edition's console")
  .action(() => converse(playPoles));

program
  .command('solve')
  .description('print the shortest known solution, a move a line')
  .option('--disks <N>', 'from 1 to 64')
  .option('--rods <N>', 'from 3 to 10; 3 unless given')
  .option('--rule <R>', 'classic, adjacent or cyclic; classic unless given')
  .option('--start <AABC>', 'the rod of each disk, smallest first; all on A unless given')
  .option('--target <BBA>', 'the position to reach, in the same form; all on the last rod unless given')
  .option('--at <K>', 'print only move K and the position after it, at once')
  .addOption(new Option('--count', 'print only the number of moves').conflicts(['at', 'boards']))
  .option('--boards', 'draw the board after each move')
  .option('--json', 'print one JSON object a line, with rods counted from 0')
  .action(solve);

// These are loaded on demand, so that no command waits for another's code.
program
  .command('check')
  .description('judge the output of a Hanoi program, in whatever format it is')
  .argument('<file...>', 'one solution each; - is standard input')
  .option('--disks <N>', 'from 1 to 64; taken from the text unless given')
  .option('--rods <N>', 'from 3 to 10; 3 unless given or shown')
  .option('--rule <R>', 'classic, adjacent or cyclic; classic unless given')
  .option('--goal <C>', 'the rod to end on, with A for the first; any but the start unless given')
  .option('--start <A>', 'the rod to start on')
  .option('--names <a,b,c>', 'what the text calls the rods, from the first to the last')
  .option('--order <O>', 'from-to or to-from: which rod a move names first')
  .option('--disk-one <D>', 'smallest or largest: where the numbering of disks begins')
  .option('--run <N>', 'which of several runs in one file: a number, last, or all to read them as one')
  .option('--ignore <1-3,9>', 'lines to pass over')
  .option('--json', 'print one JSON object a line, with rods counted from 0')
  .addOption(new Option('--csv', 'print a table, a row for each file').conflicts('json'))
  .action(async (files: string[], flags: CheckFlags) => (await import('./check/check.ts')).check(files, flags));
program
  .command('grade')
  .description('run Hanoi programs for several numbers of disks, and judge what they print')
  .argument('<path...>', 'a submission, or a folder with one in each of its files and folders')
  .requiredOption('--run <COMMAND>', 'runs a submission; the number of disks is typed on its standard input')
  .option('--build <COMMAND>', 'runs once for each submission, beforehand')
  .option('--disks <1,2,3,5>', 'the numbers of disks to try, up to 20; 1,2,3,5 unless given')
  .option('--goal <C>', 'the rod to end on, B or C; either unless given')
  .option('--timeout <SECONDS>', 'for each run; 10 unless given')
  .option('--whole', 'take each given folder as one submission')
  .option('--json', 'print one JSON object a line, with rods counted from 0')
  .addOption(new Option('--csv', 'print a table, a row for each submission').conflicts('json'))
  .addHelpText(
    'after',
    `
In a command, {file} is the submission, {disks} the number of disks, {class} the
Java class that has main, and *.c all of the submission's files that end so.

  hanoi grade hanoi.py --run "python3 {file}"
  hanoi grade class/ --build "javac -d . *.java" --run "java {class}" --goal C
  hanoi grade class/ --build "cc *.c -lm" --run "./a.out {disks}" --csv

This is not a sandbox: the programs can do whatever you can.`,
  )
  .action(async (paths: string[], flags: GradeFlags) => (await import('./grade/grade.ts')).grade(paths, flags));
program
  .command('join')
  .description('race in a room')
  .argument('<link>', "the room's link")
  .option('--name <name>', 'the name that others see; the server picks one unless given')
  .action(async (link: string, { name }: { name?: string }) => (await import('./room/commands.ts')).join(link, name));
program
  .command('watch')
  .description("follow a room's races and solver runs")
  .argument('<link>', "the room's link")
  .action(async (link: string) => (await import('./room/commands.ts')).watch(link));

/** Follows each of commander's complaints with what the command allows, on the same line. */
function explainErrors(command: Command, path: string): void {
  const choices = command.commands.map((child) => child.name()).join('|');
  const operands = command.registeredArguments.map((operand) => `<${operand.name()}>`);
  const usage = [path, ...(choices ? [choices] : [...operands, ...command.options.map(({ flags }) => `[${flags}]`)])];
  command.configureOutput({
    outputError(text, write) {
      const complaint = printable(text.trim()).replace(
        /^error: (.)(.*?)\.?$/,
        (_, first, rest) => first.toUpperCase() + rest,
      );
      write(`${complaint}. Usage: ${usage.join(' ')}\n`);
    },
  });
  for (const child of command.commands) explainErrors(child, `${path} ${child.name()}`);
}

explainErrors(program, program.name());
