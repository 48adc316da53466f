import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatCode } from '../../../shared/links/code.ts';
import type { RoomState } from '../../sdk/index.ts';
import { lazy } from '../ui/lazy.tsx';
import { LinkBox, ReachNote } from './link-box.tsx';
import { addressChoices, linkReach, roomLink } from './links.ts';

const QrCode = lazy(async () => (await import('./qr-code.tsx')).QrCode);
const AddressChoice = lazy(async () => (await import('./address-choice.tsx')).AddressChoice);

/** Every way into a room: its code, its QR code and its link. */
export function Invitation({ state }: { readonly state: RoomState }): VNode {
  const url = roomLink(state, 'play');
  const address = url?.replace(/^https?:\/\/|\/r\/[^/]+$/g, '');
  return (
    <section class="invitation card" aria-label={t`Invitation`}>
      <div>
        <p class="note">{address ? t`Join at ${address}` : t`Room code`}</p>
        <p class="code" translate={false}>
          {formatCode(state.code)}
        </p>
      </div>
      {url && linkReach() !== 'device' && (
        <div class="qr">
          <QrCode text={url} />
        </div>
      )}
      <LinkBox url={url} label={t`Invitation link`} action={t`Invite`} compact />
      <ReachNote />
      {addressChoices().length > 1 && (
        <div class="address-choice">
          <AddressChoice />
        </div>
      )}
    </section>
  );
}
