// Links as they arrive from chats and mail: encoded, in another case, or with some of the sentence around them.

const PAGE = /^(([rw]|replay|match)\/[^/]+|learn|write|monks|play|daily|check)?$/i;
const ROOM_IN_LINK = /\/([rw])\/((?:[a-z\d][- ]?){6})(?![a-z\d])/gi;
/** The next word of a message, where no space was left after the link. `1.5`, `1,000` and `A,B` have none. */
const NEXT_WORD = /[.,;:!)]+\p{L}[\p{Ll}'’].*/su;
/** WeChat marks a shared link with a field that the lesson also has. */
const CHAT_MARK = /^from=(singlemessage|groupmessage|timeline)$/i;

/** Without percent-encoding, HTML's entities, wide forms or invisible characters. */
export function plainText(text: string): string {
  return withoutEntities(decode(decode(text)))
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** Every part of our links ends in a letter or a digit, so whatever follows the last one came from the sentence. */
export function trimEnd(text: string): string {
  return /^.*[a-z\d]/is.exec(text)?.[0] ?? '';
}

/** The room that a link names. A path prefix can look like a room too, and so can a link in the query. */
export function roomIn(link: string): { readonly page: string; readonly code: string } | undefined {
  for (const part of plainText(link).split(/[?#]/)) {
    const [, page, code] = [...part.matchAll(ROOM_IN_LINK)].at(-1) ?? [];
    if (page && code) return { page: page.toLowerCase(), code: code.replace(/[- ]/g, '').toUpperCase() };
  }
  return undefined;
}

export function replayIdIn(link: string): string | undefined {
  return /\/replay\/([a-z\d]+)/i.exec(plainText(link))?.[1]?.toLowerCase();
}

/** What comes before the page in a link to a room or a replay: the app's root, without its last slash. */
export function rootIn(link: string): string | undefined {
  return /https?:\/\/[^\s?#<>(]+(?=\/(?:[rw]|replay)\/[^/](?![^\s?#<>(/]*\/+[a-z\d]))/i.exec(plainText(link))?.[0];
}

/** After the `#`, so that no server or proxy sees it. */
export function recoveryPart(token: string): string {
  return `#desk=${token}`;
}

export function seatPart(token: string): string {
  return `#seat=${token}`;
}

export function recoveryToken(link: string): string | undefined {
  return tokenIn(link, /#desk=([\w-]+)/i);
}

export function seatToken(link: string): string | undefined {
  return tokenIn(link, /#seat=([\w-]+)/i);
}

/** The end of a private link as the app would write it. Empty for any other link. */
export function secretPart(link: string): string {
  const [desk, seat] = [recoveryToken(link), seatToken(link)];
  return desk ? recoveryPart(desk) : seat ? seatPart(seat) : '';
}

function tokenIn(link: string, part: RegExp): string | undefined {
  const token = part.exec(plainText(link))?.[1];
  // Our own tokens are 32 hex digits. One that a program chose may have any case, and end in a dash.
  return /^([a-f\d]{32})[_-]*$/i.exec(token ?? '')?.[1]?.toLowerCase() ?? token;
}

/** An address below the app's root as the app would write it, or undefined if it names no page. */
export function tidyAddress(address: string): string | undefined {
  const [sent = ''] = withoutEntities(address).split('#');
  // Decoding comes after splitting, unless the separators were encoded too.
  const [written = '', ...fields] = (/[?&]/.test(sent) ? sent : plainText(sent)).split(/[?&]/);
  const page = pageAt(trimEnd(plainText(written).replace(/#.*/s, '')));
  if (page === undefined) return undefined;
  return page + queryOf(fields) + secretPart(address);
}

function pageAt(path: string): string | undefined {
  const room = /^[rw]\//i.test(path) && roomIn(`/${path}`);
  if (room) return `${room.page}/${room.code}`;
  const round = /^(replay|match)\/[a-z\d]+/i.exec(path);
  if (round) return round[0].toLowerCase();
  // At the root only a capital tells a sentence from a file such as `.env`.
  const page = /^\.[a-z]/.test(path) ? path : path.replace(NEXT_WORD, '');
  return PAGE.test(page) ? encodeURI(page.toLowerCase()) : undefined;
}

function queryOf(written: readonly string[]): string {
  const fields = written
    .map((field) => trimEnd(plainText(field.replaceAll('+', ' ')).replace(/#.*/s, '').replace(NEXT_WORD, '')))
    .filter((field) => field !== '' && !CHAT_MARK.test(field))
    .map((field) => field.split('=').map(encodeURIComponent).join('='));
  return fields.length > 0 ? `?${fields.join('&')}` : '';
}

function withoutEntities(text: string): string {
  return text.replace(/&(amp(;|%3B))+/gi, '&').replace(/&(lt|gt|quot|apos|nbsp|#x?[\da-f]+);/gi, ' ');
}

/** Drops what was cut off in the middle of a character. */
function decode(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (encoded) => {
    try {
      return decodeURIComponent(encoded);
    } catch {
      return '';
    }
  });
}
