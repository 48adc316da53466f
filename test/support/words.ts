// In the pseudo-language every letter of ours has an accent, and every word is half as long again.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { LANGUAGE_NAMES, PSEUDO_LANGUAGE } from '../../shared/languages.ts';

const PROPER_NAMES = ['Hanoi Live', 'Frame–Stewart', 'Python', 'Java', 'JavaScript', ...Object.values(LANGUAGE_NAMES)];

/** The same address, in the pseudo-language. */
export function stretched(url: string) {
  const address = new URL(url);
  address.searchParams.set('lang', PSEUDO_LANGUAGE);
  return address.href;
}

/**
 * What is untranslated or cut off on the page as it stands, a line for each. Whatever is inside `translate="no"` is left
 * alone, and so are `names`: people's own words, which may be in the middle of a label.
 */
export async function wordFaults(page: Page, names: readonly string[] = []) {
  const known = [...names, ...PROPER_NAMES];
  known.sort((a, b) => b.length - a.length);
  const width = page.viewportSize().width;
  return [...new Set([...(await page.evaluate(untranslated, known)), ...(await page.evaluate(cutOff, width))])];
}

/** Waits a moment for the layout to settle. A fault fails the test at its end, so that one run lists them all. */
export async function expectWholeWords(page: Page, screen: string, names: readonly string[] = []) {
  await page.locator('.loading').first().waitFor({ state: 'hidden' });
  let faults = await wordFaults(page, names);
  for (let tries = 0; faults.length > 0 && tries < 5; tries++) {
    await page.waitForTimeout(200);
    faults = await wordFaults(page, names);
  }
  expect.soft(faults, screen).toEqual([]);
}

function untranslated(known: string[]) {
  const ATTRIBUTES = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest('[translate="no"], script, style, noscript')) continue;
    texts.push(...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''));
    if (!element.matches('textarea')) {
      texts.push(...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')));
    }
    for (const part of ['::before', '::after']) {
      texts.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? '');
    }
  }
  // Links, calls in code, and the units that `Intl` words.
  const NOT_OURS = /https?:\S+|\w+\(|\d (second|minute|hour|day|year)s?\b/g;
  // Capitals alone are rods, keys and room codes.
  const isPlain = (text: string) =>
    /[A-Za-z][a-z]/.test(known.reduce((rest, name) => rest.replaceAll(name, ' '), text.replace(NOT_OURS, ' ')));
  return texts.filter(isPlain).map((text) => `untranslated: ${text.trim()}`);
}

function cutOff(width: number) {
  const SLACK = 2;
  const faults = document.documentElement.scrollWidth > width ? ['overflows: the page scrolls sideways'] : [];
  const root = document.querySelector('dialog[open]') ?? document.body;
  const nameOf = (element: Element) => [element.localName, ...element.classList].join('.');

  /** The first box that the text does not fit, going outwards. What can be scrolled to is not cut off. */
  function tooSmallFor(text: DOMRect, parent: Element) {
    let [across, down, isOwnBox] = [true, true, true];
    for (let element = parent; element !== document.body; element = element.parentElement) {
      const { display, overflowX, overflowY, position } = getComputedStyle(element);
      if (display === 'inline' || display === 'contents') continue;
      if (element instanceof SVGElement && !(element instanceof SVGSVGElement)) continue;
      across &&= !/auto|scroll/.test(overflowX) || element.matches('dialog');
      down &&= !/auto|scroll/.test(overflowY);
      const box = element.getBoundingClientRect();
      const isDrawn = element.matches('button, .button, .tag, .card');
      const spillsAcross = text.left < box.left - SLACK || text.right > box.right + SLACK;
      // A line's box is taller than its letters.
      const spillsDown = text.top < box.top - text.height / 3 || text.bottom > box.bottom + text.height / 3;
      if (across && spillsAcross && (isOwnBox || isDrawn || overflowX !== 'visible')) return nameOf(element);
      if (down && spillsDown && (isDrawn || overflowY !== 'visible')) return nameOf(element);
      isOwnBox = false;
      if (position === 'fixed') break;
    }
    return across && (text.left < -SLACK || text.right > width + SLACK) ? 'the window' : undefined;
  }

  function isSeen(element: Element) {
    for (let outer = element; outer; outer = outer.parentElement) {
      const { clipPath } = getComputedStyle(outer);
      if (clipPath === 'inset(50%)') return false;
    }
    return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { parentElement: parent, textContent: text } = node;
    // People's names may be shortened. Our words, which have accents here, may not.
    if (!/(?![a-z])\p{L}/iu.test(text) || parent.closest('[translate="no"]') || !isSeen(parent)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    const box = lines.map((line) => tooSmallFor(line, parent)).find(Boolean);
    if (box) faults.push(`cut off by ${box}: ${text.trim()}`);
  }

  const pen = document.createElement('canvas').getContext('2d');
  for (const field of root.querySelectorAll('input[placeholder], select')) {
    if (!isSeen(field)) continue;
    const text =
      field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : field.getAttribute('placeholder');
    const style = getComputedStyle(field, field instanceof HTMLSelectElement ? null : '::placeholder');
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (pen.measureText(text ?? '').width > room + SLACK) faults.push(`cut off by ${nameOf(field)}: ${text}`);
  }
  return faults;
}
