// Where a request comes from.
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { RefusalError } from '../../shared/refusals.ts';

export const FOREIGN_ORIGIN = new RefusalError(
  'foreign-origin',
  'This page is not served from the address of the server. Behind a proxy, start the server with --public-url.',
);

/** Whether a browser sent the request from some other site's page. Programs send no `Origin`. */
export function isForeign({ headers }: IncomingMessage, publicUrl: URL | undefined): boolean {
  if (headers.origin === undefined) return false;
  const host = URL.parse(headers.origin)?.host;
  // A page cannot set X-Forwarded-Host on a request to another site, so it is as good as Host.
  const ownHosts = [headers.host, headers['x-forwarded-host'], publicUrl?.host];
  return !host || !ownHosts.includes(host);
}

/** Whether it came over loopback, and not by way of a proxy that says so. */
export function isFromThisMachine({ socket: { remoteAddress }, headers }: IncomingMessage): boolean {
  if (remoteAddress === undefined || 'x-forwarded-for' in headers) return false;
  return ipaddr.isValid(remoteAddress) && ipaddr.process(remoteAddress).range() === 'loopback';
}

/** Whom a request counts against. Only the entries that trusted proxies added to `X-Forwarded-For` are believed. */
export function addressOf(request: IncomingMessage, proxies: number): string {
  const text = proxyAddress(request, (_, hop) => hop < proxies);
  const address = ipaddr.isValid(text) ? ipaddr.process(text) : text;
  // One subscriber has a whole /64, and could otherwise take a fresh address for every guess.
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : String(address);
}
