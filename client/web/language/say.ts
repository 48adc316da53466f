// Fills in a message that the build has compiled. Lingui's own runtime weighs 2 KB, and decodes `\u202e` in a name.
import { formatNumber, LANGUAGE } from './format.ts';

/** Text, the name of a value, or a choice by a value. In a choice by number, `#` is that number. */
type Part = string | readonly [name: string, kind?: string, choices?: Readonly<Record<string, Message>>];
export type Message = readonly Part[];
export type Values = Readonly<Record<string, unknown>>;

const pluralRules: Partial<Record<string, Intl.PluralRules>> = {};

export function say(message: Message, values: Values): string {
  let said = '';
  const add = (text: unknown): void => {
    said += text ?? '';
  };
  fillIn(message, values, add, add);
  return said;
}

/** Gives the message's own text and its values to different callbacks, so that a value is never read as markup. */
export function fillIn(
  message: Message,
  values: Values,
  onText: (text: string) => void,
  onValue: (value: unknown) => void,
  counted?: string,
): void {
  for (const written of message) {
    const part: Part = written === '#' && counted ? [counted] : written;
    if (typeof part === 'string') {
      onText(part);
      continue;
    }
    const [name, kind, choices] = part;
    const value = values[name];
    if (!choices) onValue(typeof value === 'number' ? formatNumber(value) : value);
    else if (kind === 'select') fillIn(choices[String(value)] ?? choices.other ?? [], values, onText, onValue, counted);
    else {
      const type = kind === 'plural' ? 'cardinal' : 'ordinal';
      pluralRules[type] ??= new Intl.PluralRules(LANGUAGE, { type });
      const chosen = choices[String(value)] ?? choices[pluralRules[type].select(Number(value))] ?? choices.other;
      fillIn(chosen ?? [], values, onText, onValue, name);
    }
  }
}
