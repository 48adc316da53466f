// Ways to print moves. In a wording, F and T are the rods, D is the disk, and K counts the moves.
import { pick, type Random } from '../../../shared/random.ts';
import { type Made, towers } from './programs.ts';

const WORDINGS = `Move disk {D} from {F} to {T}
Move disk {D} from rod {F} to rod {T}.
Move disk {D} from source {F} to destination {T}
Step {K}: move the top disc of peg {F} onto peg {T}
Move #{K}: disk #{D} {F} --> {T}
{K}) {F} => {T}
{K}. **Move disk {D}** from **{F}** to **{T}**
{K} {D} {F} {T}
{D} {F} {T}
{F} {T} {D}
{F} {T}
{F},{T}
{K};{F};{T}
{F}-{T}
{F} to {T}
{T} <- {F}
{T} ← {F} (disk {D})
{D}: {F} -> {T}
{F} --{D}--> {T}
Put disk {D} on {T}, taking it from {F}
to {T} from {F}
move({F}, {T})
move(disk={D}, to={T}, from={F})
{"to": "{T}", "disk": {D}, "from": "{F}"}
Move { disk: {D}, src: {F}, dst: {T} }
| {K} | {D} | {F} | {T} |
2031-03-04 10:22:07,{K}00 INFO [main] Hanoi - disk {D}: {F} -> {T}
- Take disk {D} from {F} and place it on {T}
MOVE DISC {D} FROM TOWER {F} TO TOWER {T}
Move disk {D} to {T}
Déplacer le disque {D} de la tour {F} vers la tour {T}
Bewege Scheibe {D} von {F} nach {T}
Lege Scheibe {D} auf Stab {T} von Stab {F}
Sposta il disco {D} da {F} a {T}
Mueve el disco {D} a la torre {T} desde la torre {F}
Mova o disco {D} do pino {F} para o pino {T}
Przenieś krążek {D} z {F} do {T}
Переместить на {T} с {F} диск {D}
Pindahkan cakram {D} dari {F} ke {T}
Chuyển đĩa {D} từ cọc {F} sang cọc {T}
Siirrä levy {D} tangosta {F} tankoon {T}
Siirrä levy {D} tankoon {T} tangosta {F}
{D}. diski {F} çubuğundan {T} çubuğuna taşı
Μετακίνηση δίσκου {D} από {F} σε {T}
انقل القرص {D} من {F} إلى {T}
डिस्क {D} को {F} से {T} पर ले जाएँ
第{K}次移动：{D}号圆盘 {F}→{T}
将盘子{D}从 {F} 移动到 {T}
円盤{D}を {F} から {T} へ移動
{T} へ {F} から 円盤{D}を移動
{D}번 원판을 {F} 에서 {T} 로 이동`.split('\n');

const NAMES = `A B C,a b c,1 2 3,0 1 2,X Y Z,L M R,S A D,P Q R,left middle right,source spare target,Src Aux Dst,\
T1 T2 T3,peg0 peg1 peg2,Delhi Pune Goa,red green blue,vasen keski oikea,А Б В,甲 乙 丙,I II III`
  .split(',')
  .map((names) => names.split(' '));

/** Those with N state the number of disks. */
const HEADERS = [
  '',
  '',
  'Enter number of disks: {N}\n',
  'Enter the number of disks (1-10): ',
  'How many disks?\n{N}\n',
  '=== Towers of Hanoi, CS 101 Lab 3 ===\nAda Example, 20310457\n\n',
  'Solving for {N} disks from {F} to {T} using {S}:\n',
  '$ java Hanoi {N}\n',
  'n = {N}\nThe sequence of moves is:\n',
  'Anzahl der Scheiben: {N}\n',
  'Sure! First move the top {M} disks out of the way, then the largest. Here is the {N}-disk solution:\n\n```\n',
  '{K}\n',
];
const FOOTERS = [
  '',
  '',
  'Total moves: {K}\n',
  '\nProcess finished with exit code 0\n',
  'Elapsed: 2 ms\n',
  '\nreal\t0m0.003s\nuser\t0m0.001s\nsys\t0m0.002s\n',
  'Process returned 0 (0x0)   execution time : 1.203 s\nPress any key to continue . . .',
  '\nThat takes {K} moves, which is 2^n - 1.\n',
];

export interface Printed {
  text: string;
  hasLabels: boolean;
  /** Whether a heading or a board gives the number of disks. */
  hasCount: boolean;
}

const fill = (wording: string, values: Record<string, string | number>) =>
  wording.replace(/\{([A-Z])\}/g, (_, key) => String(values[key]));

export function printMoves(made: Made[], disks: number, goal: number, random: Random): Printed {
  const [wording, names, header, footer] = [WORDINGS, NAMES, HEADERS, FOOTERS].map((list) => pick(list, random));
  const colour = random(6) === 0 ? (text: string) => `\x1b[1;3${random(7)}m${text}\x1b[0m` : (text: string) => text;
  const baseCase = random(8) === 0 && wording.includes('{D}') ? pick(WORDINGS.slice(0, 3), random) : wording;
  const zero = random(8) === 0 && made.some(({ disk }) => disk === 1) ? 1 : 0;
  const lines = made.map(({ disk, from, to }, index) => {
    const values = { D: disk - zero, F: colour(names[from]), T: colour(names[to]), K: index + 1 };
    return fill(disk === 1 ? baseCase : wording, values);
  });
  const boards = random(6) === 0 ? boardsOf(made, disks, names, random) : undefined;
  const layouts = [
    () => lines.join('\n'),
    () => lines.join('\n'),
    () => lines.join('\n'),
    () => lines.join('\n\n'),
    () => lines.map((line, index) => ' '.repeat(made[index].disk * 2) + line).join('\n'),
    () => lines.map((line, index) => `hanoi(${made[index].disk}, ${names.join(', ')})\n${line}`).join('\n'),
    () => lines.join(pick([', ', '; ', ' '], random)),
    () => `[${lines.map((line, index) => `(${line})${index % 4 === 3 ? '\n' : ''}`).join(', ')}]`,
  ];
  const layout = random(layouts.length);
  const body = boards
    ? [boards[0], ...lines.map((line, index) => `${line}\n${boards[index + 1]}`)].join('\n')
    : layouts[layout]();
  // A trace's first call is that of the whole tower.
  const call = !boards && layout === 5 ? `hanoi(${disks}, ${names.join(', ')})\n` : '';
  const values = { N: disks, M: disks - 1, K: made.length, F: names[0], T: names[goal], S: names[3 - goal] };
  const text = `${fill(header, values)}${call}${body}\n${fill(footer, values)}`;
  return {
    text: random(4) === 0 ? text.replaceAll('\n', '\r\n') : text,
    hasLabels: wording.includes('{D}'),
    hasCount: header.includes('{N}') || boards !== undefined || call !== '',
  };
}

/** The start, and the board after each move. Like a real toy, it lets any disk that there is be moved. */
function boardsOf(made: Made[], disks: number, names: string[], random: Random) {
  const picture = (rods: number[][], cell: (disk: number | undefined) => string) =>
    Array.from({ length: disks }, (_, row) => rods.map((rod) => cell(rod[disks - 1 - row])).join(' ')).join('\n');
  const centred = (text: string) => text.padStart(disks + 2 + text.length / 2).padEnd(disks * 2 + 4);
  const styles: ((rods: number[][]) => string)[] = [
    (rods) => JSON.stringify(rods),
    (rods) => rods.map((rod) => `[${rod.toReversed().join(',')}]`).join(' '),
    (rods) => `{${rods.map((rod, index) => `'${names[index]}': [${rod.join(', ')}]`).join(', ')}}`,
    (rods) => `${rods.map((rod, index) => `Peg ${names[index]}: ${rod.join(' ')}`).join('\n')}\n-------`,
    (rods) => rods.map((rod, index) => `${names[index]}: [${rod.join(', ')}]`).join('\n'),
    (rods) => rods.map((rod, index) => `${names[index]}: ${rod.join(' ') || 'empty'}`).join(' | '),
    (rods) => `${rods.map((rod) => `[${[...rod, ...Array(disks - rod.length).fill(0)]}]`).join('\n')}\n`,
    (rods) => `${picture(rods, (disk) => centred(disk ? '#'.repeat(disk * 2 + 1) : '|'))}\n${'='.repeat(30)}`,
    (rods) => `${picture(rods, (disk) => centred(disk ? `[${disk}]` : '|'))}\n`,
    (rods) => `${picture(rods, (disk) => centred(String(disk ?? '|')))}\n--- --- ---\n A   B   C`,
  ];
  const style = pick(styles, random);
  const rods = towers(disks);
  const boards = [style(rods)];
  for (const { from, to } of made) {
    rods[to].push(...rods[from].splice(-1));
    boards.push(style(rods));
  }
  return boards;
}

export function printBoards(made: Made[], disks: number, random: Random): Printed {
  const boards = boardsOf(made, disks, pick(NAMES, random), random);
  const caption = pick(['', '', 'Step {K}:\n', 'After move {K}\n'], random);
  const shown = boards.map((board, index) => fill(caption, { K: index }) + board).slice(random(2));
  const [header, footer] = [pick(HEADERS.slice(0, 6), random), pick(FOOTERS, random)];
  const text = fill(`${header}${shown.join('\n')}\n${footer}`, { N: disks, K: made.length });
  return { text, hasLabels: false, hasCount: true };
}
