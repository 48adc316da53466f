/** The oldest browsers that the web app works in. The build and the lint both go by this. */
export const FLOOR = { safari: '15.4', safari_ios: '15.4', chrome: '109', firefox: '121' } as const;

const targets = (browsers: Readonly<Record<string, string>>): string[] =>
  Object.entries(browsers).map(([name, version]) => name.replace('safari_', '') + version);

export const STYLE_TARGETS = targets(FLOOR);

/**
 * Safari 15 has all the syntax of 16, but a fault with brackets in a class field's value. For that the build would turn
 * every private field into a WeakMap, which is larger and slower for everyone. The lint looks for such brackets instead.
 */
export const SCRIPT_TARGETS = targets({ ...FLOOR, safari: '16', safari_ios: '16' });
