import type { AddressInfo, Server } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

/** Where a listening server can be reached. Each URL has no slash at its end. */
export interface Addresses {
  readonly local: string;
  /** From other devices, the likeliest first. None if the server listens on loopback, or there is no network. */
  readonly network: readonly string[];
}

// Containers, virtual machines and VPNs add interfaces that a phone on the same Wi-Fi cannot reach.
const VIRTUAL_NAME =
  /^(docker|podman|cni|lx[cd]|br-|bridge|veth|virbr|vmnet|vnic|vbox|u?tun|tap|ppp|ipsec|feth|tailscale|wg|zt|nordlynx)|virtual|vmware|vpn|zerotier|hamachi|warp|bluetooth/i;
// Windows calls many of them "Ethernet 2". A tunnel has no hardware address, and then come VirtualBox, VMware, Hyper-V,
// Parallels, OpenVPN, Cisco, Fortinet and GlobalProtect.
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|00:ff|00:05:9a|00:09:0f|02:50:41)/i;
const WIFI_NAME = /^(wl|wi-?fi|en0$)/i;

/** Lower is likelier to be the network that the phones are on. */
function rank(name: string, { mac }: NetworkInterfaceInfo): number {
  if (VIRTUAL_NAME.test(name)) return 3;
  if (VIRTUAL_MAC.test(mac)) return 2;
  return WIFI_NAME.test(name) ? 0 : 1;
}

export function boundAddress(server: Server): AddressInfo {
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The server is not listening on a port.');
  return address;
}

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
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, rank: rank(name, entry) })))
    .filter((entry) => entry.family === 'IPv4' && !entry.internal && !entry.address.startsWith('169.254.'))
    .sort((a, b) => a.rank - b.rank)
    .map((entry) => `http://${entry.address}:${port}`);
  return { local: `http://localhost:${port}`, network };
}
