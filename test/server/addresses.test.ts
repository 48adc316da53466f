import { expect, test } from 'vitest';
import { addressesOf } from '../../server/addresses.ts';
import { banner } from '../../server/banner.ts';

const entry = (address: string, internal = false) => ({
  address,
  family: 'IPv4' as const,
  internal,
  netmask: '',
  mac: '',
  cidr: null,
});
const interfaces = { lo: [entry('127.0.0.1', true)], docker0: [entry('198.51.100.1')], wlan0: [entry('192.0.2.7')] };

test('on every interface, the real network comes first and gets the QR code', () => {
  const addresses = addressesOf({ address: '::', family: 'IPv6', port: 3000 }, interfaces);
  expect(addresses).toEqual({
    local: 'http://localhost:3000',
    network: ['http://192.0.2.7:3000', 'http://198.51.100.1:3000'],
  });
  expect(banner(addresses, undefined)).toMatch(/█.*open http:\/\/192.0.2.7:3000$/s);
});

test('on loopback there is no QR code, and the banner says why', () => {
  const text = banner(addressesOf({ address: '127.0.0.1', family: 'IPv4', port: 3000 }, interfaces), undefined);
  expect(text).toContain('Other devices cannot join');
  expect(text).not.toContain('█');
});
