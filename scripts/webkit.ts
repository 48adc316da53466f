import { existsSync, readdirSync } from 'node:fs';
import { findProgram } from './programs.ts';

/** Debian keeps WebKit's own small browser off PATH, in a folder for the processor. */
export function findMiniBrowser(): string | undefined {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`) : [];
  return findProgram(...[...folders, '/usr/libexec'].map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`));
}

/** The browser, if its driver, a display and a message bus are there too. */
export function findWebKit(): string | undefined {
  const hasRest = ['WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-run-session'].every((name) => findProgram(name));
  return hasRest ? findMiniBrowser() : undefined;
}
