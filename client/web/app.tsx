import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { LocationProvider, useLocation } from 'preact-iso/router';
import { parseCode } from '../../shared/links/code.ts';
import { wordRefusal } from './language/refusals.ts';
import { RoomPage } from './pages/room/room-page.tsx';
import { HOME_PATH, type Role } from './paths.ts';
import { lazy } from './ui/lazy.tsx';
import { Messages } from './ui/messages.tsx';
import { HomeLink, Notice, ReloadButton } from './ui/notice.tsx';
import { Page } from './ui/page.tsx';

// Rooms are not lazy: an invitation is how most people arrive, and it should cost them one round trip for code.
const Home = lazy(async () => (await import('./pages/home/home.tsx')).Home);
const Check = lazy(async () => (await import('./pages/check/check.tsx')).Check);
const Daily = lazy(async () => (await import('./pages/daily/daily.tsx')).Daily);
const Learn = lazy(async () => (await import('./pages/learn/learn.tsx')).Learn);
const Write = lazy(async () => (await import('./pages/write/write.tsx')).Write);
const Monks = lazy(async () => (await import('./pages/monks/monks-page.tsx')).MonksPage);
const Practice = lazy(async () => (await import('./pages/practice/practice.tsx')).Practice);
const ReplayPage = lazy(async () => (await import('./pages/replay/replay-page.tsx')).ReplayPage);
const Summary = lazy(async () => (await import('./pages/summary/summary.tsx')).Summary);

/** Patterns match the path below the app's root, with no slash at either end. */
const ROUTES: readonly (readonly [pattern: RegExp, page: (argument: string) => VNode])[] = [
  [/^$/, () => <Home />],
  [/^learn$/i, () => <Learn />],
  [/^write$/i, () => <Write />],
  [/^check$/i, () => <Check />],
  [/^monks$/i, () => <Monks />],
  [/^play$/i, () => <Practice />],
  [/^daily$/i, () => <Daily />],
  [/^r\/([^/]+)$/i, (typed) => roomPage(typed, 'play')],
  [/^w\/([^/]+)$/i, (typed) => roomPage(typed, 'watch')],
  [/^replay\/([^/]+)$/i, (id) => <ReplayPage key={id} id={id.toLowerCase()} />],
  [/^match\/([^/]+)$/i, (id) => <Summary key={id} id={id.toLowerCase()} />],
];

export function App(): VNode {
  return (
    <LocationProvider scope={HOME_PATH}>
      <CurrentPage />
      <Messages />
    </LocationProvider>
  );
}

function CurrentPage(): VNode {
  const path = useLocation().path.slice(HOME_PATH.length);
  const [crash, recover] = useErrorBoundary((error) => reportError(error));
  useEffect(() => {
    scrollTo(0, 0);
    return recover;
  }, [path]);

  if (crash) {
    return (
      <Page title={t`Something went wrong`}>
        <Notice heading={t`Something went wrong`} text={t`Reload the page to carry on. Your seat is kept.`}>
          <ReloadButton />
        </Notice>
      </Page>
    );
  }
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return page(match[1] ?? '');
  }
  return <Missing text={t`Check the link, or start from the home page.`} />;
}

function roomPage(typed: string, role: Role): VNode {
  const code = parseCode(typed);
  if (!code) return <Missing text={`${wordRefusal({ code: 'invalid-code' })} ${t`Check the link.`}`} />;
  return <RoomPage key={role + code} code={code} as={role} />;
}

function Missing({ text }: { readonly text: string }): VNode {
  return (
    <Page title={t`Page not found`}>
      <Notice heading={t`There is no such page`} text={text}>
        <HomeLink />
      </Notice>
    </Page>
  );
}
