import { renderUnicodeCompact } from 'uqr';
import { type Addresses, isThisMachine } from './addresses.ts';

/** What the command prints once it is listening. */
export function banner({ local, network }: Addresses, publicUrl: URL | undefined): string {
  const lines = [
    'Hanoi Live is running.',
    '',
    `  On this computer:  ${local}`,
    ...network.map((url) => `  On this network:   ${url}`),
    ...(publicUrl ? [`  For everyone:      ${publicUrl.href}`] : []),
    '',
  ];
  const shared = publicUrl && !isThisMachine(publicUrl.hostname) ? publicUrl.href : network[0];
  if (shared) lines.push(renderUnicodeCompact(shared, { border: 2 }), '', `Scan it with a phone to open ${shared}`);
  else lines.push('Other devices cannot join: the server is not listening on a network.');
  return lines.join('\n');
}
