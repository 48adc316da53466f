import type { Identifier } from '@mdn/browser-compat-data';
import { type Container, parse } from 'postcss';
import { entry, tables, type Use } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = tables.css;

/** The tables list functions by what they give. */
const FUNCTIONS = [types, ...['color', 'gradient', 'image', 'easing-function'].map((type) => entry(types, type))];

const all = (text: string, pattern: RegExp): string[] => Array.from(text.matchAll(pattern), ([, name = '']) => name);

function unit(name: string): Identifier | undefined {
  return entry(entry(types, 'length'), name.startsWith('cq') ? 'container_query_length_units' : name);
}

function* inValue(property: string, value: string): Generator<Use> {
  const code = value.replace(/url\(.*?\)|"[^"]+"|--[\w-]+|#\w+/g, '');
  for (const name of all(code, /\d([a-z]+)/g)) yield [name, unit(name)];
  for (const name of all(code, /([a-z][\w-]*)\(/g)) {
    for (const table of FUNCTIONS) yield [`${name}()`, entry(table, name)];
  }
  const own = entry(properties, property);
  for (const word of all(code, /([a-z][\w-]*)/g)) yield [`${property}: ${word}`, entry(own, word)];
  if (property === 'content' && /\/ ?""$/.test(code)) yield ['content with a slash', entry(own, 'alt_text')];
}

function* inBlock({ nodes = [] }: Container): Generator<Use> {
  for (const node of nodes) {
    if (node.type === 'decl') {
      yield [node.prop, entry(properties, node.prop)];
      yield* inValue(node.prop, node.value);
    } else if (node.type === 'rule') {
      for (const name of all(node.selector, /:([a-z][\w-]*)/g)) yield [`:${name}`, entry(selectors, name)];
      yield* inBlock(node);
    } else if (node.type === 'atrule' && node.name !== 'supports') {
      const rule = entry(atRules, node.name);
      yield [`@${node.name}`, rule];
      for (const name of all(node.params, /\(([\w-]+)/g)) yield [`(${name})`, entry(rule, name)];
      if (/[<>]/.test(node.params)) yield ['a range in a query', entry(rule, 'range_syntax')];
      // A bracket after `not`, or within another, came with `or`.
      if (/\bor\b|\bnot ?\(|\(\(/.test(node.params)) yield ['logic in a query', entry(rule, 'or_syntax')];
      yield* inBlock(node);
    }
  }
}

/** What a style sheet asks of a browser, other than under `@supports`. */
export function usesOfStyles(css: string): Use[] {
  return [...inBlock(parse(css))];
}
