import './write.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { LESSON_LANGUAGES, type LessonLanguage } from '../../../../shared/solver/trace.ts';
import { WRITE_PATH, writePath } from '../../lesson/link.ts';
import { LANGUAGE_NAMES } from '../../lesson/subject.ts';
import { EmbedBox } from '../../share/embed.tsx';
import { LinkBox, ReachNote } from '../../share/link-box.tsx';
import { sharedLink } from '../../share/links.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { HomeLink, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Query } from '../../ui/query.ts';
import { useAddress } from '../../ui/use-address.ts';
import { Blanks } from '../../write/blanks.tsx';

const FreePython = lazy(async () => (await import('../../write/python/free.tsx')).FreePython);

const TITLE = t`Write the recursion`;

/** The blanks in a language, or free Python. */
type Way = LessonLanguage | 'free';

const WAYS: readonly { readonly value: Way; readonly label: string }[] = [
  ...LESSON_LANGUAGES.map((value) => ({ value, label: t`Blanks: ${{ language: LANGUAGE_NAMES[value] }}` })),
  { value: 'free', label: t`Your own Python` },
];

export function Write(): VNode {
  const { url } = useLocation();
  try {
    return <Writing key={url} opened={wayIn(new Query(new URL(url, location.origin).search))} />;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return (
      <Page title={TITLE}>
        <Notice heading={t`This link does not work`} text={error.message}>
          <a class="button primary" href={WRITE_PATH}>
            {t`Fill in the blanks`}
          </a>
          <HomeLink />
        </Notice>
      </Page>
    );
  }
}

function wayIn(query: Query): Way {
  if (query.oneOf('mode', ['blanks', 'free'], 'blanks') === 'blanks')
    return query.oneOf('language', LESSON_LANGUAGES, 'pseudocode');
  query.oneOf('language', ['python'], 'python');
  return 'free';
}

function Writing({ opened }: { readonly opened: Way }): VNode {
  const [way, setWay] = useState(opened);
  const path = way === 'free' ? writePath('python', 'free') : writePath(way);
  useAddress(path);
  const link = sharedLink(path);
  const shareLabel = (
    <>
      <Icon name="share" />
      <span class="unseen">{t`Share`}</span>
    </>
  );
  const tools = (
    <div class="write-tools">
      <DialogButton label={shareLabel} look="square quiet" heading={t`Share this exercise`}>
        {() => (
          <>
            <p>{t`The link holds the exercise, and none of your code.`}</p>
            <LinkBox url={link} label={t`Link to this exercise`} action={t`Share`} />
            <EmbedBox url={link} title={TITLE} />
            <ReachNote />
          </>
        )}
      </DialogButton>
      <Select label={t`How to write it`} value={way} options={WAYS} onChange={setWay} />
    </div>
  );
  const toFree = <Button onPress={() => setWay('free')}>{t`Now write it in Python`}</Button>;
  return (
    <Page title={TITLE} tools={tools}>
      <h1 class="unseen">{TITLE}</h1>
      {way === 'free' ? (
        <FreePython onBlanks={() => setWay('python')} />
      ) : (
        <Blanks language={way} draftName="own" whenRight={toFree} />
      )}
    </Page>
  );
}
