import axe from 'axe-core';
import type { Page } from 'playwright-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** What axe finds against WCAG 2.2 AA in the page as it stands, in both themes: a line for each element. */
export async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const lines = await page.evaluate(
      async ({ tags, coloursOnly }) => {
        // A colour caught halfway through a fade is not one that anybody reads.
        for (const animation of document.getAnimations()) {
          if (animation instanceof CSSTransition) animation.finish();
        }
        const runOnly = coloursOnly ? ['color-contrast', 'link-in-text-block'] : tags;
        const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
        );
      },
      // The themes differ in nothing but colour, so one of them can skip the other rules.
      { tags: WCAG_22_AA, coloursOnly: colorScheme === 'dark' },
    );
    found.push(...lines.map((line) => `${colorScheme}, ${line}`));
  }
  return found;
}
