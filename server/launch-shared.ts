import type { Logger } from 'pino';
import { addressesOf, boundAddress } from './addresses.ts';
import type { App } from './app.ts';
import type { Config } from './config.ts';
import { StartupError } from './errors.ts';
import { launch } from './launch.ts';
import { openQuickTunnel } from './share/cloudflared.ts';
import { openTunnelPort } from './share/tunnel-port.ts';

/** Starts the app behind a quick tunnel. Should the tunnel end, its config loses the public URL, and play goes on. */
export async function launchShared(given: Config, log: Logger): Promise<{ app: App; config: Config }> {
  if (given.publicUrl) throw new StartupError('--share finds its own public address. Leave out --public-url.');
  console.log('Asking Cloudflare for a public address. This takes a few seconds.');
  const tunnelPort = await openTunnelPort();
  const tunnel = await openQuickTunnel(addressesOf(boundAddress(tunnelPort)).local);

  let url: URL | undefined = tunnel.url;
  const config: Config = {
    ...given,
    trustProxy: 1,
    get publicUrl(): URL | undefined {
      return url;
    },
  };
  try {
    const app = await launch(config, log, tunnelPort);
    tunnel.ended.then(() => {
      url = undefined;
      console.log('\nThe tunnel has ended, and its link no longer works. Start the server again for a new one.');
    });
    console.log('The link lasts until you stop the server. Cloudflare lets it carry 200 requests at once.\n');
    return { app, config };
  } catch (error) {
    tunnel.close();
    throw error;
  }
}
