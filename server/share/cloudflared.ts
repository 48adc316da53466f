import { fork } from 'node:child_process';
import { once } from 'node:events';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { StartupError } from '../errors.ts';

export interface QuickTunnel {
  readonly url: URL;
  /** Resolves when cloudflared has ended. */
  readonly ended: Promise<unknown>;
  close(): void;
}

const KEEPER = join(import.meta.dirname, `keeper${extname(import.meta.filename)}`);
const WAIT_SECONDS = 60;

// Its errors name api.trycloudflare.com.
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com/;
// It prints its address before it connects, which a school's firewall may not let it do.
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
const MISSING = 'spawn cloudflared ENOENT';

const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Run `brew install cloudflared`, or get it from',
  win32: 'Run `winget install --id Cloudflare.cloudflared` and open a new terminal, or get it from',
};
const DOWNLOADS = 'https://github.com/cloudflare/cloudflared/releases';

/** Resolves once the tunnel to `target` is connected. It ends with this process, however that ends. */
export async function openQuickTunnel(target: string): Promise<QuickTunnel> {
  // The rules in a user's own configuration file would override --url, and an update would change the address.
  const args = ['tunnel', '--config', '', '--no-autoupdate', '--loglevel', 'info', '--url', target];
  // Detached, so that Ctrl-C leaves the tunnel up for the server's last words. Windows would open a console for it.
  const keeper = fork(KEEPER, ['cloudflared', ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    detached: process.platform !== 'win32',
  });
  const ended = once(keeper, 'exit');
  const close = (): void => void (keeper.connected && keeper.disconnect());
  try {
    if (!keeper.stderr) throw new Error('The keeper has no standard error.');
    return { url: await readAddress(keeper.stderr), ended, close };
  } catch (error) {
    close();
    throw error;
  }
}

function readAddress(log: NodeJS.ReadableStream): Promise<URL> {
  return new Promise((resolve, reject) => {
    let address: string | undefined;
    let lastLine = '';
    function fail(what: string): void {
      clearTimeout(timer);
      const message =
        lastLine === MISSING
          ? `--share needs the free program cloudflared. ${INSTALL[process.platform] ?? 'Install it from'} ${DOWNLOADS}`
          : `cloudflared ${what} Without --share, people on this network can still join. It last said: ${lastLine || 'nothing'}`;
      reject(new StartupError(message));
    }
    const timer = setTimeout(
      () => fail(`did not connect in ${WAIT_SECONDS} s. This network may block it (port 7844).`),
      WAIT_SECONDS * 1000,
    );
    // Reading goes on for good, or cloudflared would block. What it says later can hold room codes, and is not shown.
    createInterface(log)
      .on('line', (line) => {
        lastLine = line.trim() || lastLine;
        address ??= ADDRESS.exec(line)?.[0];
        if (!address || !CONNECTED.test(line)) return;
        clearTimeout(timer);
        resolve(new URL(address));
      })
      .on('close', () => fail('could not open a tunnel.'));
  });
}
