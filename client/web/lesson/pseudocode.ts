import { t } from '@lingui/core/macro';

// Pseudocode is for reading, so its keywords and its names are in the page's language.

/** The solver's parameters, which also head the call stack and label the rods. */
export const NAMES = {
  number: t({ message: 'number', context: 'pseudocode' }),
  source: t({ message: 'source', context: 'pseudocode' }),
  destination: t({ message: 'destination', context: 'pseudocode' }),
  auxiliary: t({ message: 'auxiliary', context: 'pseudocode' }),
};

export const PSEUDOCODE_KEYWORDS = t({
  message: 'procedure if then else for return',
  comment: 'The words of the pseudocode to colour as keywords, with a space between them.',
}).split(' ');

const { number, source, destination, auxiliary } = NAMES;
const move = t({ message: 'move', context: 'pseudocode' });
const parked = t({ message: 'parked', context: 'pseudocode' });
const spare = t({ message: 'spare', context: 'pseudocode' });
const others = t({ message: 'others', context: 'pseudocode' });
const bestSplit = t({ message: 'bestSplit', context: 'pseudocode' });
const length = t({ message: 'length', context: 'pseudocode' });
const first = t({ message: 'first', context: 'pseudocode' });
const rest = t({ message: 'rest', context: 'pseudocode' });
const circle = t({ message: 'circle', context: 'pseudocode' });
const reverse = t({ message: 'reverse', context: 'pseudocode' });
const count = t({ message: 'count', context: 'pseudocode' });
const disk = t({ message: 'disk', context: 'pseudocode' });
const trailingZeros = t({ message: 'trailingZeros', context: 'pseudocode' });
const RETURN = t({ message: 'return', context: 'pseudocode' });
const ELSE = t({ message: 'else', context: 'pseudocode' });

const signature = `hanoi(${number}, ${source}, ${destination}, ${auxiliary})`;
const heading = t({ message: `procedure ${signature}`, context: 'pseudocode' });
const test = (size: string): string => t({ message: `if ${number} = ${size} then`, context: 'pseudocode' });
const baseCase = `${test('1')}
    ${move}(${source}, ${destination}) @base
    ${RETURN} @base-return`;
const step = (rods: string): string => t({ message: `move ${disk} to the next rod of ${rods}`, context: 'pseudocode' });

/** For a listing with blanks. */
export const PSEUDOCODE_PARTS = { heading, test, move, return: RETURN };

export const PSEUDOCODE = {
  recursive: `
${heading}
  ${baseCase}
  hanoi(${number} - 1, ${source}, ${auxiliary}, ${destination}) @park
  ${move}(${source}, ${destination}) @move
  hanoi(${number} - 1, ${auxiliary}, ${destination}, ${source}) @fetch
  ${RETURN} @return`,
  frameStewart: `
${heading}
  ${baseCase}
  ${parked} ← ${bestSplit}(${number}, ${length}(${auxiliary}) + 2)
  ${spare}, ${others} ← ${first}(${auxiliary}), ${rest}(${auxiliary})
  hanoi(${parked}, ${source}, ${spare}, ${others} + [${destination}]) @park
  hanoi(${number} - ${parked}, ${source}, ${destination}, ${others}) @rest
  hanoi(${parked}, ${spare}, ${destination}, ${others} + [${source}]) @fetch
  ${RETURN} @return`,
  iterative: `
${heading}
  ${circle} ← [${source}, ${destination}, ${auxiliary}]
  ${reverse} ← [${source}, ${auxiliary}, ${destination}]
  ${t({ message: `for ${count} from 1 to 2^${number} - 1`, context: 'pseudocode' })}
    ${disk} ← ${trailingZeros}(${count}) + 1
    ${t({ message: `if ${number} - ${disk} is even then`, context: 'pseudocode' })}
      ${step(circle)} @circle
    ${ELSE}
      ${step(reverse)} @reverse`,
};
