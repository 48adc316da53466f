import { createRequire } from 'node:module';
import type { CompatData, CompatStatement, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { FLOOR } from './browsers.ts';

/** MDN's tables of what each browser has. */
export const tables: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

export interface Feature {
  readonly __compat?: Pick<CompatStatement, 'support'>;
}

/** A name in a built file, and its entry in the tables if it has one. */
export type Use = readonly [name: string, feature: Feature | undefined];

export function entry(table: Identifier | undefined, name: string): Identifier | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** The browsers of the floor that lack a feature. A prefix is no lack, since the build adds those. */
export function lacking(feature: Feature | undefined): string[] {
  const support = new Map(Object.entries(feature?.__compat?.support ?? {}));
  return Object.entries(FLOOR)
    .filter(([browser, version]) => {
      const statements = support.get(browser);
      return statements && ![statements].flat().some((statement) => covers(statement, Number(version)));
    })
    .map(([browser, version]) => `${browser} ${version}`);
}

function covers(
  { version_added: added, version_removed: removed, flags }: SimpleSupportStatement,
  version: number,
): boolean {
  if (flags || !added) return false;
  return Number(added.replace('≤', '')) <= version && !(Number(removed) <= version);
}
