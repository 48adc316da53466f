// The web app is bundled once, with a placeholder for each message, and then written out once for each language.
// So a browser downloads only its own words, each with the screen that shows it, and no catalogue.
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { types as js, type NodePath, type PluginObj, transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import lingui from '@lingui/cli/api';
import { makeConfig } from '@lingui/conf';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import type { Plugin } from 'vite';
import settings, { HTML_MESSAGE } from '../lingui.config.ts';
import { PSEUDO_LANGUAGE } from '../shared/languages.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const linguiConfig = makeConfig({ ...settings, rootDir: ROOT });

/** Ends the name of each script. The other languages' copies have their own tag in its place. */
export const ENGLISH_SCRIPT = '.en.js';
const PLACEHOLDER = /__(text|message)_([\da-f]+)__/g;
const RUNTIME = /^\/language\//;

type Translate = (id: string, english: string) => string;

export function languages(): Plugin {
  const english = new Map<string, string>();
  const translators = new Map<string, Translate>([
    [PSEUDO_LANGUAGE, (_, message) => message],
    ['en', (_, message) => message],
  ]);
  const catalogues = createHash('sha256');
  let isBuild = false;

  function compiled(language: string, id: string, message: string): CompiledMessage {
    const parts = compileMessageOrThrow(translators.get(language)?.(id, message) ?? message, (text) =>
      language === PSEUDO_LANGUAGE ? stretch(text) : text,
    );
    return typeof parts === 'string' ? [parts] : parts;
  }

  function inScript(code: string, language: string): string {
    return code
      .replace(PLACEHOLDER, (_, form: string, hex: string) => {
        const id = Buffer.from(hex, 'hex').toString();
        const parts = compiled(language, id, english.get(id) ?? '');
        return JSON.stringify(form === 'text' ? [parts].flat().join('') : parts);
      })
      .replaceAll('__LANGUAGE__', JSON.stringify(language))
      .replaceAll(ENGLISH_SCRIPT, `.${language}.js`);
  }

  function inPage(html: string, language: string): string {
    return html
      .replace(HTML_MESSAGE, (_, message: string) =>
        [compiled(language, generateMessageId(message), message)].flat().join(''),
      )
      .replace('<html lang="en"', `<html lang="${language}"`)
      .replaceAll(ENGLISH_SCRIPT, `.${language}.js`);
  }

  return {
    name: 'languages',
    enforce: 'pre',
    configResolved({ command }): void {
      isBuild = command === 'build';
    },
    async buildStart(): Promise<void> {
      if (!isBuild) return;
      const [catalogue] = await lingui.getCatalogs(linguiConfig);
      for (const [language, entries] of Object.entries((await catalogue?.readAll()) ?? {})) {
        translators.set(language, (id, message) => entries?.[id]?.translation || message);
        catalogues.update(JSON.stringify(entries ?? {}));
      }
    },
    resolveId: { filter: { id: RUNTIME }, handler: (id) => `${ROOT}client/web${id}` },
    transform: {
      filter: { id: /\.tsx?$/, code: /@lingui\/core\/macro|#trans|__LANGUAGE__/ },
      async handler(source, filename): Promise<string> {
        const result = await transformAsync(source, {
          filename,
          configFile: false,
          retainLines: true,
          parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
          plugins: [[macros, { linguiConfig, stripMessageField: false }], placeholders(english)],
        });
        const code = result?.code ?? source;
        // The development server and the unit tests speak English.
        return isBuild ? code : inScript(code, 'en');
      },
    },
    transformIndexHtml: (html) => (isBuild ? html : inPage(html, 'en')),
    // Browsers keep a script for good, so its name must change with its translations.
    augmentChunkHash: () => catalogues.copy().digest('hex'),
    generateBundle: {
      order: 'post',
      handler(_, bundle): void {
        for (const file of Object.values(bundle)) {
          const isPage = file.fileName === 'index.html';
          if (!isPage && !file.fileName.endsWith(ENGLISH_SCRIPT)) continue;
          const text = file.type === 'chunk' ? file.code : String(file.source);
          for (const language of translators.keys()) {
            const source = (isPage ? inPage : inScript)(text, language);
            const fileName = file.fileName.replace(/(\.en)?(\.\w+)$/, `.${language}$2`);
            if (language !== 'en') this.emitFile({ type: 'asset', fileName, source });
            else if (file.type === 'chunk') file.code = source;
            else file.source = source;
          }
        }
      },
    },
  };
}

/** Lingui's macros leave `{ id, message, values }`. This notes each message, and puts a placeholder in its place. */
function placeholders(english: Map<string, string>): PluginObj {
  function replace(path: NodePath<js.ObjectExpression>): void {
    if (!path.node.leadingComments?.some(({ value }) => value.trim() === 'i18n')) return;
    const fields = new Map<string, js.Expression>();
    for (const field of path.node.properties) {
      if (js.isObjectProperty(field) && js.isIdentifier(field.key) && js.isExpression(field.value)) {
        fields.set(field.key.name, field.value);
      }
    }
    const [id, message, values] = ['id', 'message', 'values'].map((name) => fields.get(name));
    if (!js.isStringLiteral(id) || !js.isStringLiteral(message)) throw path.buildCodeFrameError('Not a message.');
    english.set(id.value, message.value);
    const placeholder = (form: string): js.Identifier =>
      js.identifier(`__${form}_${Buffer.from(id.value).toString('hex')}__`);

    const call = path.parent;
    if (js.isCallExpression(call) && js.isMemberExpression(call.callee)) {
      const said = values
        ? js.callExpression(call.callee.object, [placeholder('message'), values])
        : placeholder('text');
      path.parentPath.replaceWith(said);
    } else {
      const kept = [...fields].filter(([name]) => name === 'values' || name === 'components');
      path.node.leadingComments = [];
      path.node.properties = [...kept, ['message', placeholder('message')] as const].map(([name, value]) =>
        js.objectProperty(js.identifier(name), value),
      );
    }
  }
  return { visitor: { ObjectExpression: replace } };
}

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓƤǪŔŠŢÚṼŴẊÝŽ';

/** Accents each letter, and makes the words half as long again. */
function stretch(text: string): string {
  return text.replace(/[a-z]+/gi, (word) =>
    [...(word + word.slice(Math.ceil(word.length / 2)).toLowerCase())]
      .map((letter) => ACCENTED[PLAIN.indexOf(letter)])
      .join(''),
  );
}
