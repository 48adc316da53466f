import type { VNode } from 'preact';
import { formatCode } from '../../../shared/room/code.ts';
import { lazy } from '../ui/lazy.tsx';
import { LinkBox, ReachNote } from './link-box.tsx';
import { linkReach, roomLink } from './links.ts';

const QrCode = lazy(async () => (await import('./qr-code.tsx')).QrCode);

/** Every way into a room: its code, its QR code and its link. */
export function Invitation({ code }: { readonly code: string }): VNode {
  const url = roomLink(code, 'play');
  return (
    <section class="invitation card stack" aria-label="Invitation">
      <div class="ways-in">
        <div>
          <p class="note">Room code</p>
          <p class="code">{formatCode(code)}</p>
        </div>
        {url && linkReach() !== 'device' && (
          <div class="qr">
            <QrCode text={url} />
          </div>
        )}
      </div>
      <LinkBox code={code} to="play" />
      <ReachNote />
    </section>
  );
}
