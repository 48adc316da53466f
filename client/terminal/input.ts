// Arguments as people type them.
import { formatNumber, parseWhole } from '../../shared/format.ts';
import { parseCode } from '../../shared/room/code.ts';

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
  const bare = typed.replace(/^[\s<("']+|[\s>)"'.,!]+$/g, '');
  // An address with a port, or with no domain, is a server on the local network, which has no certificate.
  const isLocal = /^([^/]*:\d+|[\d.]+|[^./]+|[^/]+\.local)\//i.test(bare);
  const address = bare.includes('://') ? bare : `${isLocal ? 'http' : 'https'}://${bare}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const code = url && /^https?:$/.test(url.protocol) && parseCode(/\/[rw]\/([^/]+)\/*$/i.exec(url.pathname)?.[0] ?? '');
  if (url && code) return { url, code };
  throw new UsageError("Give the room's whole link, such as http://192.168.1.20:3000/r/CF2GH3.");
}
