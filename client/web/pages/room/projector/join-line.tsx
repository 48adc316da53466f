import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatCode } from '../../../../../shared/links/code.ts';
import { HOME_PATH } from '../../../paths.ts';
import { sharedLink } from '../../../share/links.ts';
import { Button } from '../../../ui/button.tsx';
import { load, save } from '../../../ui/storage.ts';

/** The way in for latecomers, under whatever the class is doing. */
export function JoinLine({ code, locked }: { readonly code: string; readonly locked: boolean }): VNode {
  const key = `code-hidden:${code}`;
  const [hidden, setHidden] = useState(() => load(key) !== undefined);
  const address = sharedLink(HOME_PATH)?.replace(/^https?:\/\/|\/$/g, '');

  function toggle(): void {
    save(key, hidden ? undefined : 'yes');
    setHidden(!hidden);
  }

  return (
    <footer class="join-line" data-hidden={hidden || undefined}>
      {!hidden && address && (
        <p>
          {locked ? 'The class is locked. Come back at' : 'Join at'} <b>{address}</b> with the code{' '}
          <b class="code">{formatCode(code)}</b>
        </p>
      )}
      <Button look="quiet" onPress={toggle}>
        {hidden ? 'Show the code' : 'Hide the code'}
      </Button>
    </footer>
  );
}
