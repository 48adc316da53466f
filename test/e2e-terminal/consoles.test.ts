import { describe, expect, test } from 'vitest';
import { hanoi, openTerminal } from './terminal.ts';

const transcript = (...parts: string[]) => ({ code: 0, stdout: parts.join(''), stderr: '' });
const ENDINGS = [
  ['LF', '\n'],
  ['CRLF', '\r\n'],
];

describe('the Rods console', () => {
  const CHOICE = '[P]lay Puzzle or [S]ee Solution: ';
  const PROMPT = '\nEnter a two letter move (source rod then destination rod), or zz to quit: ';
  const TWO_LETTERS = 'WARNING: A move should consist of two letters.\n';
  const START = ' <1>   |    |  \n<=2=>  |    |  \n';
  const FIRST = '  |    |    |  \n<=2=> <1>   |  \n';
  const SECOND = '  |    |    |  \n  |   <1> <=2=>\n';
  const SOLVED = '  |    |   <1> \n  |    |  <=2=>\n';
  const turn = (board: string) => `\nROD QROD WROD E\n\n${board}${PROMPT}`;

  test.each(ENDINGS)('plays a game with every warning, in %s lines', async (_, ending) => {
    const typed = ['p', 'q', ' qw', '', 'qr', 'qW', 'QW', 'eq', 'ww', 'qe', 'we', 'never read'];
    expect(await hanoi(['play', 'rods', '--disks', '2'], typed.join(ending))).toEqual(
      transcript(
        CHOICE,
        (turn(START) + TWO_LETTERS).repeat(3),
        `${turn(START)}WARNING: Valid rod letters include only: QWE\n`,
        turn(START),
        `${turn(FIRST)}WARNING: Illegal move.\n`.repeat(3),
        turn(FIRST),
        turn(SECOND),
        `\nCongratulations, you solved the puzzle!\n\n${SOLVED}`,
      ),
    );
  });

  test('shows the solution, for a file that begins with a byte-order mark', async () => {
    expect(await hanoi(['play', 'rods', '--disks', '2'], '\ufeffSee\r\n')).toEqual(
      transcript(CHOICE, `${START}\n${FIRST}\n${SECOND}\n${SOLVED}\n`, 'Puzzle Solved.\n'),
    );
  });

  test('has 3 rods and 5 disks unless told, and quits on zz', async () => {
    expect(await hanoi(['play', 'rods'], ' s\nZz\nqw\n')).toEqual(
      transcript(
        CHOICE,
        '\n   ROD Q      ROD W      ROD E   \n\n',
        '    <1>         |          |     \n',
        '   <=2=>        |          |     \n',
        '  <==3==>       |          |     \n',
        ' <===4===>      |          |     \n',
        '<====5====>     |          |     \n',
        PROMPT,
      ),
    );
  });

  test('letters ten rods', async () => {
    const asked = `\nROD QROD WROD EROD RROD TROD YROD UROD IROD OROD P\n\n<1>${' | '.repeat(9)}\n${PROMPT}`;
    expect(await hanoi(['play', 'rods', '--rods', '10', '--disks', '1'], '\nqa\nqp')).toEqual(
      transcript(
        CHOICE,
        `${asked}WARNING: Valid rod letters include only: QWERTYUIOP\n`,
        `${asked}\nCongratulations, you solved the puzzle!\n\n${' | '.repeat(9)}<1>\n`,
      ),
    );
  });

  test('ends quietly with its input', async () => {
    expect(await hanoi(['play', 'rods'])).toEqual(transcript(CHOICE));
    expect(await hanoi(['play', 'rods', '--disks', '2'], 'p\nqw\n')).toEqual(
      transcript(CHOICE, turn(START), turn(FIRST)),
    );
  });

  test('takes typed input, and ends on zz or Ctrl-D', async () => {
    const terminal = await openTerminal();
    await terminal.type('hanoi play rods --disks 2');
    await terminal.shows('Solution:');
    await terminal.type('p');
    await terminal.shows('to quit:');
    await terminal.type('qw');
    await terminal.shows(/to quit: qw\n\nROD QROD WROD E\n.*<=2=> <1>/s);
    await terminal.type('zz');
    await terminal.isAsFound(0);
    await terminal.type('hanoi play poles');
    await terminal.shows('2) Exit');
    await terminal.keys('C-d');
    await terminal.isAsFound(0);
  });
});

describe('the Poles console', () => {
  const MENU = 'Welcome to Tower of Hanoi Puzzle\nTake a pick:\n  1) Play a Tower of Hanoi Puzzle\n  2) Exit\n';
  const HOW_MANY = 'How many disks would you like to play (between 1 and 64): ';
  const READY = 'Are you ready to play? (y/n): ';
  const ENTER = 'Enter <from><space><to> to move a disk: ';
  const LEAST = 'The least number of moves for 2 disks is 3.\n';
  const board = (upper: string, lower: string) =>
    `  1     2     3  \n  |     |     |  \n${upper}\n${lower}\n=================\n`;
  const START = board(' *|*    |     |  ', '**|**   |     |  ');
  const FIRST = board('  |     |     |  ', '**|**  *|*    |  ');
  const SECOND = board('  |     |     |  ', '  |    *|*  **|**');
  const SOLVED = board('  |     |    *|* ', '  |     |   **|**');
  const INTRODUCTION = `${START}\nThe goal is to move all 2 disks from pole 1 to pole 3\n${LEAST}`;
  const turn = (drawing: string, moves: number) => `${drawing}Number of Moves: ${moves}\n${ENTER}`;

  test.each(ENDINGS)('plays a game with every refusal, in %s lines', async (_, ending) => {
    const opening = ['3', '1', '0', '65', 'two', ' 2 ', 'maybe', 'Y'];
    const moves = ['1 2', '1 2', '3 1', '0 -4', '12', '1 x', '1 2 3', '2 2', ' 1   3 ', '2 3'];
    expect(await hanoi(['play', 'poles'], [...opening, ...moves, '2', '1'].join(ending))).toEqual(
      transcript(
        MENU.repeat(2),
        HOW_MANY.repeat(4),
        INTRODUCTION,
        READY.repeat(2),
        turn(START, 0),
        turn(FIRST, 1),
        'You cannot move the top disk from pole 1 to pole 2.\n',
        'The top disk of pole 1 is larger than the top disk of pole 2.\n',
        turn(FIRST, 2),
        'You cannot move the top disk from pole 3 to pole 1.\nThere is no disk on pole 3.\n',
        turn(FIRST, 3),
        'You cannot move the top disk from pole 0 to pole -4.\nA pole number must be 1, 2, or 3.\n',
        turn(FIRST, 4),
        ENTER.repeat(3),
        turn(FIRST, 5),
        turn(SECOND, 6),
        `${SOLVED}Congratulation!!!\nNumber of Moves: 7\n${LEAST}`,
        MENU,
      ),
    );
  });

  test('returns to the menu on n and on 0 0, starts afresh, and ends quietly with its input', async () => {
    const setUp = MENU + HOW_MANY + INTRODUCTION + READY;
    expect(await hanoi(['play', 'poles'], '1\n2\nN\n1\n2\ny\n1 2\n0 0\n1\n2\ny\n')).toEqual(
      transcript(setUp, setUp, turn(START, 0), turn(FIRST, 1), setUp, turn(START, 0)),
    );
  });

  test('is exact at 64 disks', async () => {
    const { stdout } = await hanoi(['play', 'poles'], '1\n64\n');
    expect(stdout).toContain('\nThe least number of moves for 64 disks is 18446744073709551615.\n');
  });
});
