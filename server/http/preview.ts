import escapeHtml from 'escape-html';
import { formatCode, parseCode } from '../../shared/links/code.ts';

export const PREVIEW_PICTURE = 'preview.png';

const SITE = 'Hanoi Live';
const PAGES = new Map<string, readonly [title: string, description: string]>([
  ['r', ['Join room CODE', 'The Tower of Hanoi, live. Open the link and you are in: no account, nothing to install.']],
  ['w', ['Watch room CODE', 'Follow every board of a Tower of Hanoi race as it happens.']],
  ['replay', ['Replay a race', 'A Tower of Hanoi race, move by move, with the worth of each.']],
  ['match', ['How the match ended', 'The podium and awards of a Tower of Hanoi match, with a replay of each round.']],
  ['play', ['Practise the Tower of Hanoi', 'Try this puzzle, with hints and undo.']],
  ['daily', ['The daily Tower of Hanoi', 'One puzzle a day, the same for everyone. Can you match the best possible?']],
  ['learn', ['See the recursion at work', 'Step through the Tower of Hanoi with its code, call stack and tree.']],
  ['write', ['Write the recursion', 'Fill in the blanks or write it in Python, and see the line that goes wrong.']],
  ['monks', ['The monks’ tower', '64 disks, and one move a second since 1883. See how far they have got.']],
  ['check', ['Check a Hanoi program', 'Paste what it prints, and see the first move that goes wrong.']],
]);
const HOME = ['Race friends at the Tower of Hanoi', 'Live, with no accounts: just send a link.'] as const;

/**
 * The tags from which a chat makes its card. They come from the path alone: whether a room exists, and who is in it,
 * is no business of a crawler's. `root` is the app's address, if it is known.
 */
export function previewTags(path: string, root: URL | null): string {
  const page = PAGES.get(path.split('/')[1] ?? '') ?? HOME;
  const code = parseCode(path);
  const [title, description] = page[0].includes('CODE') && !code ? HOME : page;
  const properties = {
    type: 'website',
    site_name: SITE,
    title: `${title.replace('CODE', formatCode(code ?? ''))} · ${SITE}`,
    description,
    ...(root && {
      image: new URL(PREVIEW_PICTURE, root).href,
      'image:width': '1200',
      'image:height': '630',
      'image:alt': 'A wooden Tower of Hanoi with coloured disks',
    }),
  };
  return [
    ...Object.entries(properties).map(([name, text]) => `<meta property="og:${name}" content="${escapeHtml(text)}" />`),
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join('');
}
