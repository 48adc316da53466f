// The two calls that the page makes of these libraries. Their own declarations would bring Node's globals into all of
// the web app, so tsconfig.json points here instead.
export function legacyHookDecode(bytes: ArrayBuffer): string;
export function stringify(rows: readonly (readonly unknown[])[], options: object): string;
