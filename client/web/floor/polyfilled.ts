/** A page or a worker waits for this before it starts. Only a browser that needs the polyfills fetches them. */
export const polyfilled: Promise<unknown> = 'toSorted' in [] ? Promise.resolve() : import('./polyfills.ts');
