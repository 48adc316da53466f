import type { Pace } from '../pace.ts';
import type { Scan } from '../scan.ts';
import type { Shape } from '../text/sheet.ts';
import { isSlot, sameShape, says } from '../text/token.ts';
import { isMoveWording, wordingsOf } from './wordings.ts';

/** A prompt comes early, and the shape of the first move recurs soon after it. */
const EARLY_SHAPES = 60;
const SOON = 8;

/**
 * A prompt in any language may share its line with the first move: the line ends as later moves are written. This is
 * where that move begins.
 */
export async function moveAfterPrompt(scan: Scan, pace: Pace): Promise<number | undefined> {
  const shapes = scan.sheet.shapes.slice(0, EARLY_SHAPES);
  const pairs = shapes.flatMap((line, at) =>
    shapes.slice(at + 1, at + SOON).flatMap((model) => (endsLike(line, model, scan.text) ? [{ line, model }] : [])),
  );
  if (pairs.length === 0) return undefined;
  const moves = (await wordingsOf(scan, pace)).filter(isMoveWording).map(({ shape }) => shape);
  for (const { line, model } of pairs) {
    const [at, last] = [line.records.at(0), model.records.at(model.records.length - 1)];
    if (moves.some(({ records }) => records.length > 1 && records.at(0) < at)) break;
    if (model.records.length === 1 && !moves.includes(model)) continue;
    const later = [...new Set([model, ...moves])].filter(({ records }) => records.at(0) > at && records.at(0) <= last);
    // Where a recursion's moves are all there without it, it is a heading.
    const isWhole = Number.isInteger(Math.log2(later.reduce((sum, { records }) => sum + records.length, 1)));
    if (!isWhole) return line.tokens.at(-model.tokens.length)?.start;
  }
  return undefined;
}

function endsLike({ tokens, records }: Shape, model: Shape, text: string): boolean {
  const head = tokens.slice(0, -model.tokens.length);
  const [before, first] = [head.at(-1), tokens[head.length]];
  if (records.length > 1 || model.width < 2 || !before || !first) return false;
  if (!sameShape(tokens.slice(head.length), model.tokens)) return false;
  const isBare = model.tokens.every(isSlot);
  // No heading has a move's number or its disk.
  if (model.width > 2 && !isBare) return true;
  const isSetOff = /[:?>.!)\]=：？。]/.test(text.slice(before.start, first.start));
  const opensSentence = first.kind === 'word' && first.word.spelling !== first.word.text;
  return (isSetOff || opensSentence) && !says(head, 'heading') && !(isBare && says(head, 'rods'));
}
