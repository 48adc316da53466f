import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tooNew } from '../../../scripts/floor/lint.ts';

function faultsOf(file: string, text: string) {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-floor-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, file), text);
  return tooNew(folder);
}

test.for([
  ['a.js', 'new OffscreenCanvas(1,1)', 'OffscreenCanvas'],
  ['a.js', 'requestIdleCallback(a)', 'requestIdleCallback'],
  ['a.js', 'AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['a.js', 'Object.groupBy(a,b)', 'Object.groupBy'],
  ['a.js', 'a.showPopover()', 'showPopover'],
  ['a.js', '/(?<=a)b/', 'lookbehind'],
  ['a.js', 'RegExp(`(?<!a)b`)', 'lookbehind'],
  ['a.js', 'class A{b=(c||d).e}', 'brackets'],
  ['a.css', 'a{width:5cqw}', 'cqw'],
  ['a.css', '@container (min-width:1px){a{top:0}}', '@container'],
  ['a.css', 'a{--b:oklch(50% 0 var(--c))}', 'oklch()'],
  ['a.css', 'a{color:color-mix(in srgb,red,var(--b))}', 'color-mix()'],
  ['a.css', 'a{grid-template-rows:subgrid}', 'subgrid'],
  ['a.css', 'a:popover-open{top:0}', ':popover-open'],
  ['a.css', '@media not (min-width:1px){a{top:0}}', 'logic'],
  ['a.css', '@media (width<1px){a{top:0}}', 'range'],
])('the lint finds what is too new in %s: %s', ([file, text, name]) => {
  expect(faultsOf(file, text).join()).toContain(name);
});

test('what the editor asks about first is allowed in its own file alone', () => {
  expect(faultsOf('codemirror-0.js', 'requestIdleCallback(a)')).toEqual([]);
  expect(faultsOf('codemirror-0.js', 'a.showPopover()').join()).toContain('showPopover');
});

test('the lint passes what the floor has, what is polyfilled and what is asked about first', () => {
  expect(faultsOf('a.js', 'class A{b=c(d);e=(f)=>f};a.findLast(b).toSorted().at(0)')).toEqual([]);
  expect(faultsOf('a.css', 'a:has(b){top:1dvh}@supports (top:1cqh){a{top:1cqh}}')).toEqual([]);
});
