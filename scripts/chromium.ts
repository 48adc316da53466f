import { findProgram } from './programs.ts';
import { SetupError } from './project.js';

// The headless shell is the same engine without the browser around it, and much lighter.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

// Chrome's installers for macOS and Windows leave PATH alone.
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser that tests drive: the one named in CHROMIUM_PATH, or else one on PATH or in its usual place. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (!chosen) return findProgram(...NAMES, ...USUAL_PLACES);
  const found = findProgram(chosen);
  if (!found) throw new SetupError(`CHROMIUM_PATH is ${chosen}, which is not a program. Correct it or unset it.`);
  return found;
}
