// What is said or asked before a browser takes a seat that may not be the right one.
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { keepToken, kindOf } from '../../room/memory.ts';
import type { Obstacle } from '../../room/visit.ts';
import { dropOffer, makeOffer, nameOfSeat, noteUse, offerIn, seatedToken } from '../../room/whose-seat.ts';
import { LinkBox } from '../../share/link-box.tsx';
import { privateLink } from '../../share/private-link.tsx';
import { Button } from '../../ui/button.tsx';
import { HomeLink, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { EnterAsAnyone, type RetryProps, SomeoneElse } from './shut-out.tsx';

// One download serves every screen outside a room.
export { ShutOut } from './shut-out.tsx';

export function AtTheDoor({ obstacle, ...props }: RetryProps & { readonly obstacle: Obstacle }): VNode {
  const { code, onRetry } = props;
  const name = nameOfSeat(code);
  const isClass = kindOf(code) === 'class';

  function stay(): void {
    dropOffer(code);
    if (obstacle !== 'has-desk') keepToken(code, seatedToken(code));
    noteUse(code);
    onRetry();
  }

  function follow(): void {
    const offer = offerIn(code);
    if (offer) makeOffer(code, { ...offer, from: 'choice' });
    onRetry();
  }

  switch (obstacle) {
    case 'signed-out':
      return (
        <Door
          heading={t`Signed out`}
          text={t`This browser no longer has the teacher’s desk. The recovery link opens it again.`}
        >
          <EnterAsAnyone {...props} as="play" />
          <HomeLink />
        </Door>
      );
    case 'has-desk':
      return (
        <Door
          heading={t`This link is for a pupil`}
          text={t`This browser has the teacher’s desk, and keeps it. Open the link on the pupil’s device, or sign out here first.`}
        >
          <Button look="primary" onPress={stay}>{t`Back to the desk`}</Button>
        </Door>
      );
    case 'has-seat':
      return (
        <Door
          heading={name ? t`This browser already plays as ${name}` : t`This browser already has a seat`}
          text={
            isClass
              ? t`The link opens another seat. If you switch, this one keeps its work, and the teacher can give it a new link.`
              : t`The link opens another seat. If you switch, only its own link leads back to this one.`
          }
        >
          <Button look="primary" onPress={follow}>{t`Switch to the link’s seat`}</Button>
          <Button onPress={stay}>{t`Keep this seat`}</Button>
          {!isClass && (
            <LinkBox
              url={privateLink(code, seatedToken(code), 'seat')}
              label={t`Private link`}
              action={t`Copy this seat’s link`}
              compact
            />
          )}
        </Door>
      );
    case 'same-pupil':
      return (
        <Door
          heading={name ? t`Are you still ${name}?` : t`Are you the pupil who last used this device?`}
          text={t`Someone else gets a new seat. If you had yours on another device, ask your teacher for a link to it.`}
        >
          <Button look="primary" onPress={stay}>{t`Yes, carry on`}</Button>
          <SomeoneElse {...props} />
        </Door>
      );
  }
}

interface DoorProps {
  readonly heading: string;
  readonly text: string;
  readonly children: ComponentChildren;
}

function Door(props: DoorProps): VNode {
  return (
    <Page title={props.heading}>
      <Notice {...props} />
    </Page>
  );
}
