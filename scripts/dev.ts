import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createListener } from 'node:net';
import { createInterface } from 'node:readline';
import { createServer as createVite } from 'vite';
import { ROOT, SetupError, toolPath } from './project.js';

const LOOPBACK = '127.0.0.1';

/** `--port 0` would not do: the server must come back on the same port after each edit. */
async function freePort(): Promise<number> {
  const listener = createListener().listen(0, LOOPBACK);
  await once(listener, 'listening');
  const address = listener.address();
  await once(listener.close(), 'close');
  if (typeof address === 'string' || address === null) throw new Error('The listener has no port.');
  return address.port;
}

const serverPort = await freePort();
const serverUrl = `http://${LOOPBACK}:${serverPort}`;
process.env.HANOI_DEV_SERVER = serverUrl;

// Vite serves the sources, so it stays on this computer unless told otherwise.
const vite = await createVite({
  clearScreen: false,
  server: { host: process.env.HANOI_HOST || 'localhost', port: Number(process.env.PORT || 3000), strictPort: true },
});
await vite.listen().catch(async (error: Error) => {
  await vite.close();
  throw new SetupError(`${error.message}. Set PORT or HANOI_HOST to listen elsewhere.`);
});
const [page = serverUrl] = [...(vite.resolvedUrls?.local ?? []), ...(vite.resolvedUrls?.network ?? [])];

const flags = [...process.argv.slice(2), `--host=${LOOPBACK}`, `--port=${serverPort}`];
const server = spawn(process.execPath, [toolPath('tsx'), 'watch', '--clear-screen=false', 'server/main.ts', ...flags], {
  cwd: ROOT,
  stdio: ['ignore', 'pipe', 'inherit'],
});
// The server announces its own address, but the one to open is Vite's.
createInterface(server.stdout).on('line', (line) => console.log(line.replace(serverUrl, new URL(page).origin)));

server.on('exit', (code) => process.exit(code));
process.on('exit', () => server.kill());
process.on('SIGINT', () => process.exit(0));
