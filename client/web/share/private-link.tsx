import './private-link.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { ClassState } from '../../sdk/index.ts';
import { recoveryPart, seatPart } from '../paths.ts';
import { LinkBox, ReachNote } from './link-box.tsx';
import { roomLink } from './links.ts';
import { QrCode } from './qr-code.tsx';

/** The link that opens a seat, or a teacher's desk, in any browser. */
export function privateLink(
  code: string,
  token: string | undefined,
  opens: 'seat' | 'desk',
  taught?: ClassState,
): string | undefined {
  const invitation = roomLink({ code, class: taught }, 'play');
  return invitation && token && invitation + (opens === 'desk' ? recoveryPart : seatPart)(token);
}

export function PrivateLink({ url, warning }: { readonly url: string | undefined; readonly warning: string }): VNode {
  return (
    <>
      <p class="reach-note">{warning}</p>
      <div class="private-qr">{url && <QrCode text={url} />}</div>
      <LinkBox url={url} label={t`Private link`} action={t`Copy`} />
      <ReachNote />
    </>
  );
}
