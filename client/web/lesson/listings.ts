// The solvers as a class reads them. A word after @ names a line that a step can highlight, and is not shown.
import type { LessonLanguage } from '../../../shared/solver/trace.ts';
import { PSEUDOCODE } from './pseudocode.ts';

export type Listings = Readonly<Record<LessonLanguage, string>>;

export const RECURSIVE: Listings = {
  pseudocode: PSEUDOCODE.recursive,
  python: `
def hanoi(number, source, destination, auxiliary):
  if number == 1:
    move(source, destination) @base
    return @base-return
  hanoi(number - 1, source, auxiliary, destination) @park
  move(source, destination) @move
  hanoi(number - 1, auxiliary, destination, source) @fetch
  return @return`,
  java: `
static void hanoi(int number, char source,
    char destination, char auxiliary) {
  if (number == 1) {
    move(source, destination); @base
    return; @base-return
  }
  hanoi(number - 1, source, auxiliary, destination); @park
  move(source, destination); @move
  hanoi(number - 1, auxiliary, destination, source); @fetch
} @return`,
  javascript: `
function hanoi(number, source, destination, auxiliary) {
  if (number === 1) {
    move(source, destination); @base
    return; @base-return
  }
  hanoi(number - 1, source, auxiliary, destination); @park
  move(source, destination); @move
  hanoi(number - 1, auxiliary, destination, source); @fetch
} @return`,
};

export const FRAME_STEWART: Listings = {
  pseudocode: PSEUDOCODE.frameStewart,
  python: `
def hanoi(number, source, destination, auxiliary):
  if number == 1:
    move(source, destination) @base
    return @base-return
  parked = best_split(number, len(auxiliary) + 2)
  spare, *others = auxiliary
  hanoi(parked, source, spare, others + [destination]) @park
  hanoi(number - parked, source, destination, others) @rest
  hanoi(parked, spare, destination, others + [source]) @fetch
  return @return`,
  java: `
static void hanoi(int number, char source,
    char destination, String auxiliary) {
  if (number == 1) {
    move(source, destination); @base
    return; @base-return
  }
  int parked = bestSplit(number, auxiliary.length() + 2);
  char spare = auxiliary.charAt(0);
  String others = auxiliary.substring(1);
  hanoi(parked, source, spare, others + destination); @park
  hanoi(number - parked, source, destination, others); @rest
  hanoi(parked, spare, destination, others + source); @fetch
} @return`,
  javascript: `
function hanoi(number, source, destination, auxiliary) {
  if (number === 1) {
    move(source, destination); @base
    return; @base-return
  }
  const parked = bestSplit(number, auxiliary.length + 2);
  const [spare, ...others] = auxiliary;
  hanoi(parked, source, spare, [...others, destination]); @park
  hanoi(number - parked, source, destination, others); @rest
  hanoi(parked, spare, destination, [...others, source]); @fetch
} @return`,
};

export const ITERATIVE: Listings = {
  pseudocode: PSEUDOCODE.iterative,
  python: `
def hanoi(number, source, destination, auxiliary):
  circle = [source, destination, auxiliary]
  reverse = [source, auxiliary, destination]
  for count in range(1, 2 ** number):
    disk = trailing_zeros(count) + 1
    turn = count // 2 ** disk % 3
    if (number - disk) % 2 == 0:
      move(circle[turn], circle[(turn + 1) % 3]) @circle
    else:
      move(reverse[turn], reverse[(turn + 1) % 3]) @reverse`,
  java: `
static void hanoi(int number, char source,
    char destination, char auxiliary) {
  char[] circle = {source, destination, auxiliary};
  char[] reverse = {source, auxiliary, destination};
  for (long count = 1; count < Math.pow(2, number); count++) {
    int disk = Long.numberOfTrailingZeros(count) + 1;
    int turn = (int) ((count >> disk) % 3);
    if ((number - disk) % 2 == 0)
      move(circle[turn], circle[(turn + 1) % 3]); @circle
    else
      move(reverse[turn], reverse[(turn + 1) % 3]); @reverse
  }
}`,
  javascript: `
function hanoi(number, source, destination, auxiliary) {
  const circle = [source, destination, auxiliary];
  const reverse = [source, auxiliary, destination];
  for (let count = 1; count < 2 ** number; count++) {
    const disk = trailingZeros(count) + 1;
    const turn = Math.floor(count / 2 ** disk) % 3;
    if ((number - disk) % 2 === 0)
      move(circle[turn], circle[(turn + 1) % 3]); @circle
    else
      move(reverse[turn], reverse[(turn + 1) % 3]); @reverse
  }
}`,
};
