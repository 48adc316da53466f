import { renderUnicodeCompact } from 'uqr';
import { type Addresses, isThisMachine } from './addresses.ts';

const LOOK_MS = 2000;

/** Prints the banner, and again whenever it changes, as when a laptop joins the Wi-Fi. */
export function showBanner(read: () => string): void {
  let shown = read();
  console.log(shown);
  setInterval(() => {
    const text = read();
    if (text !== shown) console.log(`\nThe addresses have changed.\n\n${text}`);
    shown = text;
  }, LOOK_MS).unref();
}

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
