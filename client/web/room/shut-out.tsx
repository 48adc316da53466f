import type { VNode } from 'preact';
import type { Refusal, RefusalCode } from '../../sdk/index.ts';
import { type Role, roomPath } from '../paths.ts';
import { HomeLink, Notice, ReloadButton } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';

interface Wording {
  readonly heading: string;
  /** The label of the button that tries again, where that could help. */
  readonly retry?: string;
  readonly mayWatch?: boolean;
}

const WORDINGS: Partial<Record<RefusalCode, Wording>> = {
  'no-such-room': { heading: 'No such room' },
  'room-deleted': { heading: 'This room is gone' },
  'room-locked': { heading: 'This room is locked', retry: 'Try again', mayWatch: true },
  'room-full': { heading: 'This room is full', retry: 'Try again', mayWatch: true },
  removed: { heading: 'You were removed' },
  left: { heading: 'You left the room', retry: 'Join again' },
  replaced: { heading: 'Open somewhere else', retry: 'Play here', mayWatch: true },
  'unknown-token': { heading: 'This link does not work' },
  unreachable: { heading: 'No connection', retry: 'Try again' },
  'unsupported-protocol': { heading: 'Hanoi Live has been updated' },
};
const OTHERWISE: Wording = { heading: 'The room did not open', retry: 'Try again' };

interface ShutOutProps {
  readonly code: string;
  readonly as: Role;
  readonly refusal: Refusal;
  onRetry(): void;
}

/** Why someone is not in the room, and what they can do about it. */
export function ShutOut({ code, as, refusal, onRetry }: ShutOutProps): VNode {
  const { heading, retry, mayWatch } = WORDINGS[refusal.code] ?? OTHERWISE;
  return (
    <Page title={heading}>
      <Notice heading={heading} text={refusal.message}>
        {refusal.code === 'unsupported-protocol' && <ReloadButton />}
        {retry && (
          <button type="button" class="button primary" onClick={onRetry}>
            {retry}
          </button>
        )}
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
