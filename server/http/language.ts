import type { Request } from 'express';
import { LANGUAGE_COOKIE, PSEUDO_LANGUAGE, parseLanguage } from '../../shared/languages.ts';

const COOKIE = new RegExp(`(?:^|; *)${LANGUAGE_COOKIE}=([\\w-]+)`);

/** The first that we have of: the address's language, the person's, their class's, and the browser's. */
export function pageLanguage(request: Request, query: URLSearchParams): string {
  const picked = COOKIE.exec(request.get('Cookie') ?? '')?.[1];
  for (const tag of [query.get('lang'), picked, query.get('class'), ...request.acceptsLanguages()]) {
    const language = tag === PSEUDO_LANGUAGE ? tag : parseLanguage(tag ?? '');
    if (language) return language;
  }
  return 'en';
}
