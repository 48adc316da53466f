import type { Plugin } from 'postcss';

/**
 * The build lowers `(width < 36rem)` to `not (min-width: 36rem)`, and leaves `or` alone. Safari knows neither before
 * 16.4, so they are reworded first.
 */
export const plainMediaQueries: Plugin = {
  postcssPlugin: 'plain-media-queries',
  OnceExit(root): void {
    root.walkAtRules('media', (rule) => {
      rule.params = rule.params
        .replace(/([<>]) ([\d.]+)/g, (_, sign, size) => `${sign}= ${Number(size) + (sign === '<' ? -0.001 : 0.001)}`)
        .replace(/^not \(/, 'not all and (')
        .replaceAll(') or (', '), (');
    });
  },
};
