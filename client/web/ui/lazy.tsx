import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isCodeHeldUp, reloadForCode } from './import-code.ts';
import { NOT_LOADED } from './messages.tsx';
import { Loading, ReloadButton } from './notice.tsx';

export type Lazy<Props> = FunctionComponent<Props> & { preload(): void };

/**
 * A component whose code is fetched when first needed. Unlike the router's own, it shows waiting and failure,
 * except for an `extra` that the page does as well without.
 */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>, kind?: 'extra'): Lazy<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  const failed = signal(false);
  let asked = false;

  function preload(): void {
    if (asked) return;
    asked = true;
    failed.value = false;
    load().then(
      (component) => {
        loaded.value = component;
      },
      () => {
        // The next to ask tries again.
        asked = false;
        failed.value = true;
      },
    );
  }

  function LazyComponent(props: Props): VNode | null {
    useLayoutEffect(preload, []);
    const Component = loaded.value;
    if (Component) return <Component {...props} />;
    if (kind === 'extra') return null;
    if (failed.value) return <Failed />;
    return <Loading text={isCodeHeldUp() ? t`Waiting for the connection…` : undefined} />;
  }

  return Object.assign(LazyComponent, { preload });
}

function Failed(): VNode {
  useLayoutEffect(() => {
    reloadForCode();
  }, []);
  return (
    <div class="notice stack" role="alert">
      <p>{NOT_LOADED}</p>
      <ReloadButton />
    </div>
  );
}
