import lingui from '@lingui/cli/api';
import type { ExtractorType, LinguiConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { LANGUAGES } from './shared/languages.ts';

/** In the HTML page, a message is written `{{like this}}`. */
export const HTML_MESSAGE = /\{\{(.+?)\}\}/g;

const htmlExtractor: ExtractorType = {
  match: (file) => file.endsWith('.html'),
  extract(file, html, found): void {
    for (const [, message = ''] of html.matchAll(HTML_MESSAGE)) {
      found({ id: generateMessageId(message), message, origin: [file, 1] });
    }
  },
};

export default {
  // English is in the source, and needs no catalogue.
  locales: LANGUAGES.filter((language) => language !== 'en'),
  catalogs: [{ path: '<rootDir>/client/web/language/{locale}', include: ['<rootDir>/client/web'] }],
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
  extractors: [lingui.extractor, htmlExtractor],
  // Lingui's own `Trans` needs React.
  macro: { jsxPackage: ['#trans'] },
  runtimeConfigModule: { i18n: ['/language/say.ts', 'say'], Trans: ['/language/trans.tsx', 'Trans'] },
} satisfies LinguiConfig;
