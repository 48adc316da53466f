import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Trans } from '#trans';
import { formatCode } from '../../../../../shared/links/code.ts';
import { HOME_PATH } from '../../../paths.ts';
import { sharedLink } from '../../../share/links.ts';
import { Button } from '../../../ui/button.tsx';
import { load, save } from '../../../ui/storage.ts';

/** The way in for latecomers, under whatever the class is doing. */
export function JoinLine({ code, locked }: { readonly code: string; readonly locked: boolean }): VNode {
  const key = `code-hidden:${code}`;
  const [hidden, setHidden] = useState(() => load(key) !== undefined);
  const shownCode = formatCode(code);
  const address = sharedLink(HOME_PATH)?.replace(/^https?:\/\/|\/$/g, '');

  function toggle(): void {
    save(key, hidden ? undefined : 'yes');
    setHidden(!hidden);
  }

  return (
    <footer class="join-line" data-hidden={hidden || undefined}>
      {!hidden && address && (
        <p>
          {locked ? (
            <Trans>
              The class is locked. Come back at <b translate={false}>{address}</b> with the code{' '}
              <b class="code" translate={false}>
                {shownCode}
              </b>
            </Trans>
          ) : (
            <Trans>
              Join at <b translate={false}>{address}</b> with the code{' '}
              <b class="code" translate={false}>
                {shownCode}
              </b>
            </Trans>
          )}
        </p>
      )}
      <Button look="quiet" onPress={toggle}>
        {hidden ? t`Show the code` : t`Hide the code`}
      </Button>
    </footer>
  );
}
