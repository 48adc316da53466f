import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ['open'],
  // The empty argument is the window's title.
  win32: ['cmd', '/c', 'start', ''],
};

/** A machine without a browser is no reason to stop serving. */
export function openBrowser(url: string): void {
  const [program = 'xdg-open', ...args] = OPENERS[process.platform] ?? [];
  const apologise = (): void => console.log(`Could not open a browser. Open ${url} yourself.`);
  // Detached, so that Ctrl-C does not close the browser too.
  spawn(program, [...args, url], { stdio: 'ignore', detached: true, windowsHide: true })
    .on('error', apologise)
    .on('exit', (code) => code && apologise())
    .unref();
}
