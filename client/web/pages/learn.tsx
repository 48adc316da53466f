import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { count } from '../../../shared/format.ts';
import { Lesson } from '../lesson/lesson.tsx';
import { type Bookmark, LEARN_PATH, lessonPath, parseLessonQuery } from '../lesson/link.ts';
import { LessonPicker } from '../lesson/picker.tsx';
import { useLocalPlayback } from '../lesson/playback.ts';
import { LinkBox } from '../share/link-box.tsx';
import { sharedLink } from '../share/links.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { HomeLink, Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { useAddress } from '../ui/use-address.ts';

const TITLE = 'Learn recursion';

/** The lesson on this device alone, opened at the step that the address names. */
export function Learn(): VNode {
  const { url } = useLocation();
  try {
    return <OwnLesson key={url} opened={parseLessonQuery(new URL(url, location.origin).search)} />;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return (
      <Page title={TITLE}>
        <Notice heading="This lesson link does not work" text={error.message}>
          <a class="button primary" href={LEARN_PATH}>
            Start a new lesson
          </a>
          <HomeLink />
        </Notice>
      </Page>
    );
  }
}

function OwnLesson({ opened }: { readonly opened: Bookmark }): VNode {
  const [subject, setSubject] = useState(opened.subject);
  const { change, ...playback } = useLocalPlayback(subject, subject === opened.subject ? opened.step : 0n);
  const path = playback.playing ? undefined : lessonPath(subject, playback.step);
  useAddress(path);

  const label = (
    <>
      <Icon name="pencil" />
      <span class="unseen">Change lesson: </span>
      {count(subject.puzzle.disks, 'disk')}
    </>
  );
  const picker = (
    <DialogButton label={label} heading="Change lesson">
      {(close) => (
        <>
          <LessonPicker subject={subject} onChange={setSubject} />
          <button type="button" class="button big primary" onClick={close}>
            Done
          </button>
        </>
      )}
    </DialogButton>
  );
  // While it plays the step is gone before anyone could read it, so the link is to the start.
  const link = sharedLink(path ?? lessonPath(subject, 0n));
  const tools = (
    <div class="row">
      <LinkBox url={link} label="Link to this step" action="Copy link" compact />
      {picker}
    </div>
  );
  return (
    <Page title={TITLE} tools={tools}>
      <h1 class="unseen">{TITLE}</h1>
      <div class="fitted stack">
        <Lesson subject={subject} {...playback} onChange={change} />
      </div>
    </Page>
  );
}
