import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { RoomProps } from '../../room/room-signals.ts';
import { PrivateLink, privateLink } from '../../share/private-link.tsx';
import { Button } from '../../ui/button.tsx';

export function OwnLink({ live, onBack }: RoomProps & { onBack(): void }): VNode {
  const { code, token } = live.room;
  const taught = live.state.value.class;
  return (
    <>
      <h3>{t`Use another device`}</h3>
      <p>{t`Scan the code or open the link, on any device or in any browser, and carry on there.`}</p>
      {taught && live.isHost.value ? (
        <PrivateLink
          url={privateLink(code, token, 'desk')}
          warning={t`Keep it to yourself, and off the projector: whoever opens it has your desk, and sees real names.`}
        />
      ) : (
        <PrivateLink
          url={privateLink(code, token, 'seat', taught)}
          warning={t`Keep it to yourself: whoever opens it takes your seat, and plays as you.`}
        />
      )}
      <Button onPress={onBack}>{t`Back to the menu`}</Button>
    </>
  );
}
