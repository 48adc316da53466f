import type { VNode } from 'preact';
import { Trans } from '#trans';
import { formatCode } from '../../../shared/links/code.ts';
import { HOME_PATH } from '../paths.ts';
import { sharedLink } from './links.ts';

/** The way into a room, for a large screen. There is nothing until the server has said its address. */
export function JoinAt({ code, locked }: { readonly code: string; readonly locked?: boolean }): VNode | null {
  const shownCode = formatCode(code);
  const address = sharedLink(HOME_PATH)?.replace(/^https?:\/\/|\/$/g, '');
  if (!address) return null;
  return (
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
  );
}
