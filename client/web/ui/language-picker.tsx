import './language-picker.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { isLanguage, LANGUAGE_NAMES, LANGUAGES, parseLanguage } from '../../../shared/languages.ts';
import { pickLanguage } from '../language/choice.ts';
import { LANGUAGE } from '../language/format.ts';
import { Icon } from './icon.tsx';

/** A globe, which needs no reading, over the browser's own menu. */
export function LanguagePicker(): VNode {
  return (
    <label class="language-picker button square quiet">
      <Icon name="globe" />
      <select
        aria-label={t`Language`}
        value={parseLanguage(LANGUAGE)}
        onChange={({ currentTarget: { value } }) => isLanguage(value) && pickLanguage(value)}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language} translate={false}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </select>
    </label>
  );
}
