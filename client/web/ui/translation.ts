// A browser that translates a page puts its own nodes in place of the text, and Preact goes on writing to the old ones.
// So an element whose content has changed gets Preact's nodes back, and the browser translates them afresh.
import { options } from 'preact';

/** Preact's record of what it has drawn. These two names are fixed, since its own add-ons use them. */
interface Drawn {
  readonly type: unknown;
  /** Children. */
  readonly __k?: readonly (Drawn | null)[] | null;
  /** Node. */
  readonly __e: ChildNode;
}

/** Each element's nodes and their texts, when last looked at. */
const contents = new WeakMap<Node, readonly unknown[]>();

/** The elements and texts directly below, whatever components lie between. */
function partsOf({ __k }: Pick<Drawn, '__k'>): Drawn[] {
  return (__k ?? []).flatMap((child) => (typeof child?.type === 'function' ? partsOf(child) : (child ?? [])));
}

/** Nodes that are in their place are left alone, or they would lose the focus. */
function restore(drawn: Drawn): void {
  const element = drawn.__e;
  const parts = partsOf(drawn);
  for (const node of [...element.childNodes]) if (!parts.some(({ __e }) => __e === node)) node.remove();
  parts.forEach((part, index) => {
    if (part.__k && !part.__e.parentNode) restore(part);
    const there = element.childNodes[index] ?? null;
    if (there !== part.__e) element.insertBefore(part.__e, there);
  });
}

/** Returns whether there is a change that is out of sight, because the translation has only a copy of this element. */
function mend(drawn: Drawn): boolean {
  const parts = partsOf(drawn);
  const now = parts.flatMap(({ __e }) => [__e, __e.nodeValue]);
  const before = contents.get(drawn.__e) ?? now;
  contents.set(drawn.__e, now);
  const changed =
    parts.filter(mend).length > 0 || now.length !== before.length || now.some((item, at) => item !== before[at]);
  if (changed) restore(drawn);
  return changed && !drawn.__e.parentNode;
}

/** Call it after the first render. Until something else takes text out of the page, it does no work. */
export function followTranslation(root: HTMLElement & { readonly __k?: Drawn }): void {
  let isTranslated = false;
  const mendAll = (): unknown => isTranslated && partsOf(root.__k ?? {}).map(mend);
  const observer = new MutationObserver((records) => {
    for (const node of records.flatMap(({ removedNodes }) => [...removedNodes])) {
      if (!(node instanceof Text)) continue;
      isTranslated = true;
      // A signal writes to its text without a render.
      observer.observe(node, { characterData: true });
    }
    mendAll();
  });
  observer.observe(root, { childList: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      render();
      mendAll();
      // These changes were our own.
      observer.takeRecords();
    });
}
