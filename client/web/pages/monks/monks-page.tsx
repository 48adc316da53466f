import './monks-page.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { HOME_PATH } from '../../paths.ts';
import { stayAwake } from '../../room/wake-lock.ts';
import { EmbedBox } from '../../share/embed.tsx';
import { LinkBox, ReachNote } from '../../share/link-box.tsx';
import { sharedLink } from '../../share/links.ts';
import { Monks } from '../../solver/monks.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { IS_EMBEDDED } from '../../ui/frame.ts';
import { Icon } from '../../ui/icon.tsx';
import { Loading } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { useServerClock } from './server-clock.ts';

const TITLE = t`The monks’ tower`;

export function MonksPage(): VNode {
  const now = useServerClock();
  useEffect(() => {
    const left = new AbortController();
    if (!IS_EMBEDDED) stayAwake(left.signal);
    return () => left.abort();
  }, []);
  const link = sharedLink(`${HOME_PATH}monks`);
  const label = (
    <>
      <Icon name="share" />
      {t`Share`}
    </>
  );
  const share = (
    <DialogButton label={label} look="quiet" heading={TITLE}>
      {() => (
        <>
          <LinkBox url={link} label={t`Link to this page`} action={t`Share`} />
          <EmbedBox url={link} title={TITLE} />
          <ReachNote />
        </>
      )}
    </DialogButton>
  );
  return (
    <Page title={TITLE} tools={share}>
      <div class="monks-page fitted stack">
        <header>
          <h1>{TITLE}</h1>
          <p class="soft">{t`64 disks, and one move a second since 1 January 1883. When the tower has moved, says the legend, the world ends.`}</p>
        </header>
        {now ? <Monks now={now} /> : <Loading />}
      </div>
    </Page>
  );
}
