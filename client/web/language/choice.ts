// The server sends the page in one language, so changing it means loading the page again. A seat survives that.
import { LANGUAGE_COOKIE, type Language, parseLanguage } from '../../../shared/languages.ts';
import { HOME_PATH } from '../paths.ts';
import { LANGUAGE } from './format.ts';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

const opened = new URL(location.href).searchParams;
// A `lang` that only repeats `class` is a projector's, and no one's own choice.
const isInAddress = parseLanguage(opened.get('lang') ?? '') !== undefined && opened.get('lang') !== opened.get('class');

export function pickLanguage(language: Language): void {
  remember(language, `; max-age=${YEAR_SECONDS}`);
  // The address says it too, for a browser that keeps no cookie.
  reloadWith({ lang: language });
}

/** The app's own links have no `?lang=`, so it is remembered until the browser closes. */
export function keepLanguageOfAddress(): void {
  if (isInAddress && remembered() !== LANGUAGE) remember(LANGUAGE, '');
}

/**
 * A class's language beats the browser's, but not one that this person picked. On a projector it beats that too, since
 * the cookie there is what the teacher picked for the desk.
 */
export function followClassLanguage(language: Language | undefined, screen: 'own' | 'projector'): void {
  const picked = remembered();
  if (isInAddress || (picked && screen === 'own')) return;
  const isShown = language ? language === LANGUAGE : !opened.has('class');
  const wasAsked = opened.get(picked ? 'lang' : 'class') === language;
  if (!isShown && !wasAsked) reloadWith({ class: language, lang: picked && language });
}

function reloadWith(fields: { readonly lang?: string; readonly class?: string }): void {
  const address = new URL(location.href);
  for (const field of ['lang', 'class'] as const) {
    const value = fields[field];
    if (value) address.searchParams.set(field, value);
    else address.searchParams.delete(field);
  }
  // The tab's history entry may be all that holds the seat.
  history.replaceState(history.state, '', address);
  location.reload();
}

// A sandboxed frame throws at any use of cookies.
function remembered(): string | undefined {
  try {
    return new RegExp(`(?:^|; )${LANGUAGE_COOKIE}=([\\w-]+)`).exec(document.cookie)?.[1];
  } catch {
    return undefined;
  }
}

function remember(language: string, lifetime: string): void {
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and Safari 18.
    document.cookie = `${LANGUAGE_COOKIE}=${language}; path=${HOME_PATH}; samesite=lax${lifetime}`;
  } catch {}
}
