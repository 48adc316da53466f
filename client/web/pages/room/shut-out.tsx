// Why someone is not in the room, and what they can do about it.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Refusal, RefusalCode, RoomKind } from '../../../sdk/index.ts';
import { wordRefusal } from '../../language/refusals.ts';
import { type Role, recoveryToken, roomPath } from '../../paths.ts';
import { forgetRoom, kindOf, noteDesk, teacherToken } from '../../room/memory.ts';
import { dropOffer, isOldToken, nameOfSeat, offerIn, offerNewSeat } from '../../room/whose-seat.ts';
import { Button } from '../../ui/button.tsx';
import { HomeLink, Notice, ReloadButton } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';

interface Wording {
  readonly heading: string;
  /** In place of the refusal's own message. */
  readonly text?: string;
  /** The label of the button that tries again, where that could help. */
  readonly retry?: string;
  readonly mayWatch?: boolean;
}

const OLD_LINK: Wording = {
  heading: t`This recovery link no longer works`,
  text: t`It has been replaced, or was not copied whole. Open the newest link to get back to the desk.`,
};
const OLD_SEAT_LINK: Wording = {
  heading: t`This link no longer works`,
  text: t`It has been replaced or was not copied whole, or its seat has been given up.`,
};
const SEAT_MOVED: Wording = {
  heading: t`This seat has a new link`,
  text: t`It no longer opens on this device. To carry on here, open the new link, or ask your teacher for one.`,
};
const UNKNOWN_CODE: Wording = {
  heading: t`Nothing has this code`,
  text: t`Check the code and try again. If it is right, what it opened has been deleted.`,
};

/** The kind is unknown to someone who has never been in, and they may be a pupil. */
function wordingOf(code: RefusalCode, kind: RoomKind | undefined, name: string | undefined): Wording {
  const isClass = kind === 'class';
  const deleted = {
    heading: isClass ? t`This class has been deleted` : t`This room has been deleted`,
    text: t`Its results and replays have gone with it.`,
  };
  const wordings: Partial<Record<RefusalCode, Wording>> = {
    'no-such-room': kind ? deleted : UNKNOWN_CODE,
    'room-deleted': kind ? deleted : UNKNOWN_CODE,
    'room-locked': { heading: t`Locked for now`, retry: t`Try again`, mayWatch: true },
    'room-full': { heading: t`No places left`, retry: t`Try again`, mayWatch: true },
    removed: { heading: t`You were removed` },
    left: { heading: isClass ? t`You left the class` : t`You left the room`, retry: t`Join again` },
    replaced: isClass
      ? {
          heading: t`Open somewhere else`,
          text: t`You have this class open in another tab or on another device.`,
          retry: name ? t`Carry on here as ${name}` : t`Carry on here`,
        }
      : { heading: t`Open somewhere else`, retry: t`Play here`, mayWatch: true },
    'unknown-token': { heading: t`This link does not work`, text: t`It no longer opens a seat here.` },
    unreachable: {
      heading: t`No connection`,
      text: t`Check your connection. This page opens by itself when it is back.`,
    },
    'unsupported-protocol': { heading: t`Hanoi Live has been updated` },
  };
  return wordings[code] ?? { heading: t`That did not open`, retry: t`Try again` };
}

export interface RetryProps {
  readonly code: string;
  onRetry(): void;
}

export function ShutOut({
  code,
  as,
  refusal,
  onRetry,
}: RetryProps & { readonly as: Role; readonly refusal: Refusal }): VNode {
  const byLink = recoveryToken(location.hash) !== undefined;
  const isStranger = isOldToken(refusal.code);
  const isOldLink = isStranger && (byLink || teacherToken(code) !== undefined);
  const offer = offerIn(code);
  const kind = kindOf(code);
  const hasMoved = isStranger && !isOldLink && !offer && kind === 'class';
  const own = isOldLink ? OLD_LINK : hasMoved ? SEAT_MOVED : isStranger && offer ? OLD_SEAT_LINK : undefined;
  // A pupil who has gone to another device leaves this one to the next.
  const pupil = refusal.code === 'replaced' ? nameOfSeat(code) : undefined;
  const { heading, text = wordRefusal(refusal), retry, mayWatch } = own ?? wordingOf(refusal.code, kind, pupil);

  function tryAgain(): void {
    if (refusal.code === 'left') forgetRoom(code);
    onRetry();
  }

  function goBack(): void {
    dropOffer(code);
    onRetry();
  }

  return (
    <Page title={heading}>
      <Notice heading={heading} text={text}>
        {refusal.code === 'unsupported-protocol' && <ReloadButton />}
        {retry && (
          <Button look="primary" onPress={tryAgain}>
            {retry}
          </Button>
        )}
        {/* An old link that was just opened says nothing of the token that this browser holds. */}
        {isOldLink && !byLink && <EnterAsAnyone code={code} as={as} onRetry={onRetry} />}
        {(hasMoved || pupil) && <SomeoneElse code={code} onRetry={onRetry} />}
        {offer && (isStranger || refusal.code === 'removed') && (
          <Button onPress={goBack}>{t`Go on without the link`}</Button>
        )}
        {mayWatch && as === 'play' && (
          <a class="button" href={roomPath(code, 'watch')}>
            {t`Watch`}
          </a>
        )}
        <HomeLink />
      </Notice>
    </Page>
  );
}

/** The last pupil's token stays until the new one has a seat, since the class may be locked. */
export function SomeoneElse({ code, onRetry }: RetryProps): VNode {
  function enter(): void {
    offerNewSeat(code);
    onRetry();
  }
  return <Button onPress={enter}>{t`I'm someone else`}</Button>;
}

export function EnterAsAnyone({ code, as, onRetry }: RetryProps & { readonly as: Role }): VNode {
  function enter(): void {
    forgetRoom(code);
    noteDesk(code, false);
    onRetry();
  }
  return <Button onPress={enter}>{as === 'play' ? t`Join as a pupil` : t`Just watch`}</Button>;
}
