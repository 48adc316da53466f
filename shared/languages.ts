/** The languages of the web app, each by its own name. */
export const LANGUAGE_NAMES = { en: 'English', es: 'Español' } as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES: readonly Language[] = Object.keys(LANGUAGE_NAMES).filter(isLanguage);

/** English with accents, half as long again. It shows what is untranslated or cut off, and no menu offers it. */
export const PSEUDO_LANGUAGE = 'en-XA';

/** Holds the language that a person picked. */
export const LANGUAGE_COOKIE = 'hanoi-lang';

export function isLanguage(tag: string): tag is Language {
  return Object.hasOwn(LANGUAGE_NAMES, tag);
}

/** The language of a tag as people and browsers write it: `es`, `ES`, `es-MX` or `es_MX`. */
export function parseLanguage(tag: string): Language | undefined {
  const [first = ''] = tag.trim().toLowerCase().split(/[-_]/);
  return isLanguage(first) ? first : undefined;
}
