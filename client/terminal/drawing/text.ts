// Text that is safe to send to a terminal, and the room that it takes there.

// Controls begin escape codes, and format characters turn text around. Only the joiners are needed to spell names.
const UNSAFE = /(?!\p{Join_Control})[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const WEIGHTLESS = /[\p{Mn}\p{Me}\p{Join_Control}]/u;
// The alphabets before Hangul, accented Latin and Greek, punctuation, arrows, boxes, blocks and Braille.
const NARROW = /[ -\u10ff\u1e00-\u22ff\u2500-\u25fc\u2800-\u28ff]/u;
const EMOJI_STYLE = '\ufe0f';

const characters = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function printable(text: string): string {
  return text.replace(UNSAFE, '');
}

/**
 * The most columns that a terminal may give this text. Terminals disagree about emoji and rarer scripts, so a layout
 * reserves this much, and puts whatever follows at a column of its own.
 */
export function widthOf(text: string): number {
  let width = 0;
  for (const sign of text) {
    if (sign === EMOJI_STYLE) width += 1;
    else if (!WEIGHTLESS.test(sign)) width += NARROW.test(sign) ? 1 : 2;
  }
  return width;
}

/** Cut between characters, with an ellipsis, if it could be wider than this. */
export function clip(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  let kept = '';
  for (const { segment } of characters.segment(text)) {
    if (widthOf(kept + segment) >= columns) break;
    kept += segment;
  }
  return columns > 0 ? `${kept}…` : '';
}
