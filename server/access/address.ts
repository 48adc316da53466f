import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

/** Whom a request counts against. Only the entries that trusted proxies added to `X-Forwarded-For` are believed. */
export function addressOf(request: IncomingMessage, proxies: number): string {
  const forwarded = request.headersDistinct['x-forwarded-for']?.join(',').split(',') ?? [];
  const chain = [...forwarded, request.socket.remoteAddress ?? ''];
  const address = (chain.at(-1 - proxies) ?? chain[0] ?? '').trim().replace(/^::ffff:(?=\d+\.)|%.*/g, '');
  return isIPv6(address) ? networkOf(address) : address;
}

/** One subscriber has a whole /64, and could otherwise take a fresh address for every guess. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...new Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}
