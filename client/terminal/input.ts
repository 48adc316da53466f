// Arguments as people type them.
import { formatNumber, parseWhole } from '../../shared/format.ts';
import { plainText, roomIn, rootIn } from '../../shared/links/link.ts';

/** A request that cannot be met. Its message is one line that says what is allowed. */
export class UsageError extends Error {}

/** Digits, alone or grouped in threes: `1000`, `1,000`, `1 000`. */
export function wholeNumber(typed: string, subject: string, least: number, most: number | bigint): bigint {
  const value = parseWhole(typed);
  if (value !== undefined && value >= least && value <= most) return value;
  throw new UsageError(`${subject} must be a whole number from ${least} to ${formatNumber(most)}.`);
}

export interface RoomLink {
  readonly url: URL;
  readonly code: string;
}

/** A room's link, with or without its scheme, and with whatever punctuation a chat left around it. */
export function roomLink(typed: string): RoomLink {
  // A bracket that opens an IPv6 address is no punctuation.
  const bare = plainText(typed).replace(/^(?:(?!\[[\da-f]*:)[^a-z\d])+/i, '');
  // An address with a port, or with no domain, is a server on the local network, which has no certificate.
  const isLocal = /^([^/]*:\d+|[\d.]+|[^./]+|[^/]+\.local)\//i.test(bare);
  const address = bare.includes('://') ? bare : `${isLocal ? 'http' : 'https'}://${bare}`;
  const [root, code] = [rootIn(address), roomIn(address)?.code];
  if (root && code && URL.canParse(root)) return { url: new URL(`${root}/r/${code}`), code };
  throw new UsageError("Give the room's whole link, such as http://192.168.1.20:3000/r/CF2GH3.");
}
