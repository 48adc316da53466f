import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { Loading, ReloadButton } from './notice.tsx';

export type Lazy<Props> = FunctionComponent<Props> & { preload(): void };

/** A component whose code is fetched when first needed. Unlike the router's own, it shows waiting and failure. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  let asked = false;

  function preload(): void {
    if (asked) return;
    asked = true;
    load()
      .catch(() => Failed)
      .then((component) => {
        loaded.value = component;
      });
  }

  function LazyComponent(props: Props): VNode {
    preload();
    const Component = loaded.value;
    return Component ? <Component {...props} /> : <Loading />;
  }

  return Object.assign(LazyComponent, { preload });
}

function Failed(): VNode {
  return (
    <div class="notice stack" role="alert">
      <p>This part of the page did not load. Check your connection.</p>
      <ReloadButton />
    </div>
  );
}
