import type { Identifier } from '@mdn/browser-compat-data';
import { parseSync, Visitor } from 'vite';
import { entry, type Feature, lacking, tables, type Use } from './support.ts';

const { api, javascript } = tables;
const { builtins, regular_expressions: patterns } = javascript;

const INSTANCES = new Map([
  ['window', 'Window'],
  ['document', 'Document'],
  ['navigator', 'Navigator'],
  ['crypto', 'Crypto'],
  ['performance', 'Performance'],
]);

/** A built script has no types, so a method is known by its name among these. Rarer interfaces would claim our own names. */
const OWNERS = [
  ...Object.values(builtins ?? {}).filter((builtin): builtin is Identifier => '__compat' in builtin),
  ...Object.keys(api)
    .filter((name) =>
      /^(HTML\w*Element|Element|Node|Document|CanvasRenderingContext2D|Blob|Response|URL\w*)$/.test(name),
    )
    .map((name) => entry(api, name)),
];

/** Those that group, and are not a call's or an arrow function's. */
const BRACKETS = /(^|[^\w$)\].])\((?![^()]*\)=>)/;
/** Safari 15 can lose sight of the variables in them. MDN does not list this. */
const BRACKETED_FIELDS: Feature = { __compat: { support: { safari: { version_added: '16' } } } };

const global = (name: string): Identifier | undefined => entry(builtins, name) ?? entry(api, name);

function method(name: string): Identifier | undefined {
  const features = OWNERS.flatMap((owner) => entry(owner, name) ?? []);
  return features.every((feature) => lacking(feature).length > 0) ? features[0] : undefined;
}

/** What scripts ask of a browser. Their syntax is the build's to lower, but for regular expressions. */
export function usesOfScripts(scripts: readonly string[]): Use[][] {
  const ownMethods = new Set<string>();
  const found = scripts.map((code) => {
    const uses: Use[] = [];
    const called = new Set<string>();
    const noteText = (text: string): void => {
      if (/\(\?<[=!]/.test(text)) uses.push(['lookbehind', entry(patterns, 'lookbehind_assertion')]);
    };
    const noteGlobal = (name: string): void => {
      uses.push([name, global(name) ?? entry(entry(api, 'Window'), name)]);
    };
    new Visitor({
      Literal: ({ raw }) => noteText(raw ?? ''),
      TemplateElement: ({ value }) => noteText(value.raw),
      PropertyDefinition({ value }): void {
        if (!value || /Function/.test(value.type) || !BRACKETS.test(code.slice(value.start, value.end))) return;
        uses.push(["brackets in a class field's value", BRACKETED_FIELDS]);
      },
      MethodDefinition({ key }): void {
        if (key.type === 'Identifier') ownMethods.add(key.name);
      },
      NewExpression({ callee }): void {
        if (callee.type === 'Identifier') noteGlobal(callee.name);
      },
      CallExpression({ callee }): void {
        if (callee.type === 'Identifier') noteGlobal(callee.name);
        if (callee.type === 'MemberExpression' && !callee.computed) called.add(callee.property.name);
      },
      MemberExpression({ object, property, computed }): void {
        if (computed || object.type !== 'Identifier' || property.type !== 'Identifier') return;
        const owner = global(INSTANCES.get(object.name) ?? object.name);
        const member = entry(owner, property.name) ?? entry(owner, `${property.name}_static`);
        uses.push([`${object.name}.${property.name}`, member]);
      },
    }).visit(parseSync('built.js', code).program);
    return { uses, called };
  });
  return found.map(({ uses, called }) => [
    ...uses,
    ...[...called].filter((name) => !ownMethods.has(name)).map((name): Use => [`.${name}()`, method(name)]),
  ]);
}
