import './room.css';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { formatCode } from '../../../shared/room/code.ts';
import { type Refusal, RefusalError } from '../../sdk/index.ts';
import { type Role, recoveryToken } from '../paths.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { explain } from '../ui/messages.tsx';
import { Loading } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { ConnectionBanner } from './connection-banner.tsx';
import { enterRoom } from './enter.ts';
import { HostingNews } from './hosting-news.tsx';
import { onSignOut } from './memory.ts';
import { goLive, type RoomProps, type RoomSignals } from './room-signals.ts';
import { SCREENS, screenOf } from './screens.ts';
import { ShutOut } from './shut-out.tsx';

const RoomMenu = lazy(async () => (await import('./room-menu.tsx')).RoomMenu);

const ASK_AGAIN_MS = 4000;

interface RoomPageProps {
  readonly code: string;
  readonly as: Role;
}

export function RoomPage({ code, as }: RoomPageProps): VNode {
  const [entry, setEntry] = useState<{ readonly live?: RoomSignals; readonly refusal?: Refusal }>({});
  const [tries, setTries] = useState(0);

  // Before the first paint, so that the round trips and the drawing overlap.
  useLayoutEffect(() => {
    const left = new AbortController();
    enterRoom(code, as, left.signal).then(
      (room) => {
        if (left.signal.aborted) return room.close();
        const live = goLive(room);
        left.signal.addEventListener('abort', live.close);
        setEntry({ live });
      },
      (error: unknown) => {
        const refusal = error instanceof RefusalError ? error : new RefusalError('internal', explain(error));
        if (!left.signal.aborted) setEntry({ refusal });
      },
    );
    return () => left.abort();
  }, [tries]);

  const { live } = entry;
  const ended = live?.connection.value === 'closed' || live?.connection.value === 'replaced';
  const refusal = ended ? live.problem.value : entry.refusal;
  useEffect(() => {
    // A removal can be undone.
    const timer = refusal?.code === 'removed' ? setTimeout(() => setTries(tries + 1), ASK_AGAIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [entry, refusal?.code]);

  useEffect(() => {
    // A recovery link opened in this very tab changes only the part after the #, which loads nothing.
    const recover = (): void => {
      if (recoveryToken(location.hash)) retry();
    };
    addEventListener('hashchange', recover);
    const stopWatching = as === 'watch' ? onSignOut(code, () => location.reload()) : undefined;
    return () => {
      removeEventListener('hashchange', recover);
      stopWatching?.();
    };
  }, [tries]);

  function retry(): void {
    if (live?.connection.value === 'replaced' && !recoveryToken(location.hash)) {
      live.room.reclaim();
    } else {
      setEntry({});
      setTries(tries + 1);
    }
  }

  if (refusal) {
    return <ShutOut code={code} as={as} refusal={refusal} onRetry={retry} />;
  }
  if (live) return <InRoom live={live} />;
  return (
    <Page title={formatCode(code)}>
      <Loading text={`Opening room ${formatCode(code)}…`} />
    </Page>
  );
}

function InRoom({ live }: RoomProps): VNode {
  const { title, Screen } = SCREENS[useComputed(() => screenOf(live.state.value, live.room.playerId)).value];
  // A class's screens last through all its activities.
  const activityNumber = useComputed(() => !live.state.value.class && live.state.value.activityNumber).value;
  const locked = useComputed(() => live.state.value.locked).value;
  useEffect(() => scrollTo(0, 0), [Screen]);
  const code = formatCode(live.room.code);
  const label = (
    <>
      {locked && <Icon name="lock" />}
      <span class="unseen">{locked ? 'Locked room' : 'Room'} menu </span>
      <span class="code">{code}</span>
      <Icon name="menu" />
    </>
  );
  const menu = (
    <DialogButton label={label} heading={`Room ${code}`} look="quiet">
      {(close) => <RoomMenu live={live} onDone={close} />}
    </DialogButton>
  );
  return (
    <Page title={`${title} · ${code}`} tools={menu} sounds>
      <ConnectionBanner live={live} />
      <HostingNews live={live} />
      <Screen key={activityNumber} live={live} />
    </Page>
  );
}
