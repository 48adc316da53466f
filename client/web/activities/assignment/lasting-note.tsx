import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { HOME_PATH } from '../../paths.ts';
import { sharedLink } from '../../share/links.ts';
import { reachOf } from '../../share/reach.ts';

/** Warns whoever is about to send a link for later, where the server's address may not last. */
export function LastingNote(): VNode | null {
  const link = sharedLink(HOME_PATH);
  if (!link) return null;
  const address = new URL(link);
  const isTunnel = address.hostname.endsWith('.trycloudflare.com');
  if (!isTunnel && reachOf(address) === 'anyone') return null;
  return (
    <p class="reach-note">
      {isTunnel
        ? t`This address ends for good when the server stops, so a link for later will stop working.`
        : t`A link for later works only on this network, and only while the server is running at this address.`}
    </p>
  );
}
