// Why someone is not in the room, and what they can do about it.
import type { VNode } from 'preact';
import type { Refusal, RefusalCode, RoomKind } from '../../../sdk/index.ts';
import { wordRefusal } from '../../language/refusals.ts';
import { type Role, recoveryToken, roomPath } from '../../paths.ts';
import { forgetRoom, kindOf, noteDesk, teacherToken } from '../../room/memory.ts';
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
  heading: 'This recovery link no longer works',
  text: 'It has been replaced, or was not copied whole. Open the newest link to get back to the desk.',
};
const UNKNOWN_CODE: Wording = {
  heading: 'Nothing has this code',
  text: 'Check the code and try again. If it is right, what it opened has been deleted.',
};

/** The kind is unknown to someone who has never been in, and they may be a pupil. */
function wordingOf(code: RefusalCode, kind: RoomKind | undefined): Wording {
  const noun = kind === 'class' ? 'class' : 'room';
  const deleted = {
    heading: `This ${noun} has been deleted`,
    text: 'Its results and replays have gone with it.',
  };
  const wordings: Partial<Record<RefusalCode, Wording>> = {
    'no-such-room': kind ? deleted : UNKNOWN_CODE,
    'room-deleted': kind ? deleted : UNKNOWN_CODE,
    'room-locked': { heading: 'Locked for now', retry: 'Try again', mayWatch: true },
    'room-full': { heading: 'No places left', retry: 'Try again', mayWatch: true },
    removed: { heading: 'You were removed' },
    left: { heading: `You left the ${noun}`, retry: 'Join again' },
    replaced:
      kind === 'class'
        ? {
            heading: 'Open somewhere else',
            text: 'You have this class open in another tab or on another device.',
            retry: 'Carry on here',
          }
        : { heading: 'Open somewhere else', retry: 'Play here', mayWatch: true },
    'unknown-token': { heading: 'This link does not work', text: 'It no longer opens a seat here.' },
    unreachable: {
      heading: 'No connection',
      text: 'Check your connection. This page opens by itself when it is back.',
    },
    'unsupported-protocol': { heading: 'Hanoi Live has been updated' },
  };
  return wordings[code] ?? { heading: 'That did not open', retry: 'Try again' };
}

interface RetryProps {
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
  const isOldLink =
    ['unknown-token', 'not-host'].includes(refusal.code) && (byLink || teacherToken(code) !== undefined);
  const {
    heading,
    text = wordRefusal(refusal),
    retry,
    mayWatch,
  } = isOldLink ? OLD_LINK : wordingOf(refusal.code, kindOf(code));
  return (
    <Page title={heading}>
      <Notice heading={heading} text={text}>
        {refusal.code === 'unsupported-protocol' && <ReloadButton />}
        {retry && (
          <Button look="primary" onPress={onRetry}>
            {retry}
          </Button>
        )}
        {/* An old link that was just opened says nothing of the token that this browser holds. */}
        {isOldLink && !byLink && <EnterAsAnyone code={code} as={as} onRetry={onRetry} />}
        {mayWatch && as === 'play' && (
          <a class="button" href={roomPath(code, 'watch')}>
            Watch
          </a>
        )}
        <HomeLink />
      </Notice>
    </Page>
  );
}

export function SignedOut(props: RetryProps): VNode {
  return (
    <Page title="Signed out">
      <Notice
        heading="Signed out"
        text="This browser no longer has the teacher’s desk. The recovery link opens it again."
      >
        <EnterAsAnyone {...props} as="play" />
        <HomeLink />
      </Notice>
    </Page>
  );
}

function EnterAsAnyone({ code, as, onRetry }: RetryProps & { readonly as: Role }): VNode {
  function enter(): void {
    forgetRoom(code);
    noteDesk(code, false);
    onRetry();
  }
  return <Button onPress={enter}>{as === 'play' ? 'Join as a pupil' : 'Just watch'}</Button>;
}
