// A class's table outlives the page. It belongs to one tab, so the next person at the device does not meet it.
import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import { LIMITS } from '../../../../shared/limits.ts';
import type { TypedOptions } from '../../../../shared/solutions/options.ts';
import { createToken } from '../../../sdk/index.ts';
import { toast } from '../../ui/messages.tsx';
import type { Submission } from './checking.ts';

export interface Table {
  readonly submissions: readonly Submission[];
  readonly common: TypedOptions;
}

/** Under the tab's id. Each file is under `tab/id`, as bytes, since a private window in Safari stores no Blob. */
interface StoredTable {
  readonly usedAt: number;
  readonly common: TypedOptions;
  readonly rows: readonly Omit<Submission, 'file'>[];
}

export const NO_TABLE: Table = { submissions: [], common: {} };

const NAME = 'hanoi-live:check';
const KEPT_MS = 24 * 60 * 60 * 1000;

/** Undefined until it has been read. */
export const table = signal<Table | undefined>(undefined);

let opened: UseStore | undefined;
/** A browser that forbids storage throws here, or wherever it is used. */
const store = (): UseStore => (opened ??= createStore(NAME, 'tables'));

let work: Promise<unknown> = read()
  .catch(() => NO_TABLE)
  .then((kept) => {
    table.value ??= kept;
    return Promise.all([kept.submissions.length > 0 && write(kept), eraseOld()]);
  })
  .catch(() => undefined);

export function setTable(next: Table): void {
  table.value = next;
  work = work
    .then(() => write(next))
    .catch(
      () => next.submissions.length > 0 && toast(t`This browser cannot keep the table, so a reload will lose it.`),
    );
}

async function read(): Promise<Table> {
  const tab = sessionStorage.getItem(NAME);
  const stored = tab && (await get<StoredTable>(tab, store()));
  if (!stored) return NO_TABLE;
  const fileKeys = stored.rows.map(({ id }) => `${tab}/${id}`);
  const contents = await getMany<ArrayBuffer | undefined>(fileKeys, store());
  const submissions = stored.rows.map((row, index) => {
    const bytes = contents[index];
    return { ...row, file: bytes && new Blob([bytes]) };
  });
  return { submissions, common: stored.common };
}

async function write({ submissions, common }: Table): Promise<void> {
  const tab = sessionStorage.getItem(NAME) ?? createToken();
  sessionStorage.setItem(NAME, tab);
  const unneeded = new Set((await keys<string>(store())).filter((key) => key.startsWith(tab)));
  const unstored = submissions.filter(({ id }) => !unneeded.delete(`${tab}/${id}`));
  const files = await Promise.all(
    unstored.map(async ({ id, file }): Promise<[string, unknown]> => [`${tab}/${id}`, await bytesOf(file)]),
  );
  if (submissions.length > 0) {
    const rows = submissions.map(({ file: _, ...row }) => row);
    await setMany([...files, [tab, { usedAt: Date.now(), common, rows } satisfies StoredTable]], store());
    unneeded.delete(tab);
  }
  await delMany([...unneeded], store());
}

async function bytesOf(file: Blob | undefined): Promise<ArrayBuffer | undefined> {
  return file && file.size <= LIMITS.checkedBytes ? file.arrayBuffer().catch(() => undefined) : undefined;
}

/** Nothing tells us that a tab has closed for good. */
async function eraseOld(): Promise<void> {
  const all = await keys<string>(store());
  for (const tab of all.filter((key) => !key.includes('/') && key !== sessionStorage.getItem(NAME))) {
    const { usedAt = 0 } = (await get<StoredTable>(tab, store())) ?? {};
    const own = all.filter((key) => key.startsWith(tab));
    if (Date.now() - usedAt > KEPT_MS) await delMany(own, store());
  }
}
