import type { VNode } from 'preact';
import { formatCode } from '../../../shared/links/code.ts';
import { lazy } from '../ui/lazy.tsx';
import { LinkBox, ReachNote } from './link-box.tsx';
import { addressChoices, linkReach, roomLink } from './links.ts';

const QrCode = lazy(async () => (await import('./qr-code.tsx')).QrCode);
const AddressChoice = lazy(async () => (await import('./address-choice.tsx')).AddressChoice);

/** Every way into a room: its code, its QR code and its link. */
export function Invitation({ code }: { readonly code: string }): VNode {
  const url = roomLink(code, 'play');
  const address = url?.replace(/^https?:\/\/|\/r\/\w+$/g, '');
  return (
    <section class="invitation card" aria-label="Invitation">
      <div>
        <p class="note">{address ? `Join at ${address}` : 'Room code'}</p>
        <p class="code">{formatCode(code)}</p>
      </div>
      {url && linkReach() !== 'device' && (
        <div class="qr">
          <QrCode text={url} />
        </div>
      )}
      <LinkBox url={url} label="Invitation link" action="Invite" compact />
      <ReachNote />
      {addressChoices().length > 1 && (
        <div class="address-choice">
          <AddressChoice />
        </div>
      )}
    </section>
  );
}
