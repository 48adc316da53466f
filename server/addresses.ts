import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

/** Where a listening server can be reached. Each URL has no slash at its end. */
export interface Addresses {
  readonly local: string;
  /** From other devices, the likeliest first. None if the server listens on loopback, or there is no network. */
  readonly network: readonly string[];
}

// Containers, virtual machines and VPNs add interfaces that a phone on the same Wi-Fi cannot reach.
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|utun|tun|tailscale|wg|zt)|virtual|vmware/i;

export function isThisMachine(hostname: string): boolean {
  return /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

export function addressesOf(
  { address, family, port }: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): Addresses {
  if (address !== '::' && address !== '0.0.0.0') {
    const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
    return { local: url, network: address === '::1' || address.startsWith('127.') ? [] : [url] };
  }
  const network = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, entries]) => entries ?? [])
    .filter((entry) => entry.family === 'IPv4' && !entry.internal && !entry.address.startsWith('169.254.'))
    .map((entry) => `http://${entry.address}:${port}`);
  return { local: `http://localhost:${port}`, network };
}
