import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { JoinAt } from '../../../share/join-at.tsx';
import { Button } from '../../../ui/button.tsx';
import { load, save } from '../../../ui/storage.ts';

/** The way in for latecomers, under whatever the class is doing. */
export function JoinLine({ code, locked }: { readonly code: string; readonly locked: boolean }): VNode {
  const key = `code-hidden:${code}`;
  const [hidden, setHidden] = useState(() => load(key) !== undefined);

  function toggle(): void {
    save(key, hidden ? undefined : 'yes');
    setHidden(!hidden);
  }

  return (
    <footer class="join-line" data-hidden={hidden || undefined}>
      {!hidden && <JoinAt code={code} locked={locked} />}
      <Button look="quiet" onPress={toggle}>
        {hidden ? t`Show the code` : t`Hide the code`}
      </Button>
    </footer>
  );
}
