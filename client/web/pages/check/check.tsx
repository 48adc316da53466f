import './check.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { TypedOptions } from '../../../../shared/solutions/options.ts';
import type { CheckResult } from '../../../../shared/solutions/result.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { useStepAside } from '../../ui/use-step-aside.ts';
import { type Submission, submissionOf } from './checking.ts';
import { ClassTable, type TablePlace } from './class-table.tsx';
import { Intake, useFileDrop } from './intake.tsx';
import { Solution } from './solution.tsx';

const TITLE = 'Check a solution';
const BY_NAME = new Intl.Collator(undefined, { numeric: true });

export function Check(): VNode {
  const [draft, setDraft] = useState('');
  const [submissions, setSubmissions] = useState<readonly Submission[]>([]);
  const [common, setCommon] = useState<TypedOptions>({});
  const [openId, setOpenId] = useStepAside<number>();
  const [place, setPlace] = useState<TablePlace>({});
  const results = useMemo(() => new WeakMap<Submission, CheckResult>(), [common]);
  const isClass = submissions.length > 1;
  const open = submissions.find(({ id }) => id === openId);

  function take(all: readonly Submission[]): void {
    setSubmissions(all);
    setPlace({});
    setOpenId(all.length === 1 ? all[0]?.id : undefined);
  }
  /** Files join a class, and take the place of a single solution. */
  function takeFiles(files: readonly File[]): void {
    if (files.length === 0) return;
    const all = [...(isClass ? submissions : []), ...files.map((file) => submissionOf(file.name, file))];
    take(all.sort((a, b) => BY_NAME.compare(a.name, b.name)));
  }
  function startAgain(): void {
    take([]);
    setCommon({});
  }
  function change(changed: Submission): void {
    setSubmissions(submissions.map((submission) => (submission.id === changed.id ? changed : submission)));
  }
  const isDragging = useFileDrop(takeFiles);

  const back = (isClass || open) && (
    <Button look="quiet check-back" onPress={isClass && open ? () => setOpenId(undefined) : startAgain}>
      <Icon name="back" />
      {isClass && open ? 'All files' : 'Check another'}
    </Button>
  );
  return (
    <Page title={TITLE} tools={back}>
      {open ? (
        <Solution key={open.id} submission={open} common={common} onChange={change} />
      ) : isClass ? (
        <ClassTable
          submissions={submissions}
          common={common}
          results={results}
          onCommon={setCommon}
          onFiles={takeFiles}
          place={place}
          onFilter={(verdict) => setPlace({ verdict })}
          onOpen={(id) => {
            setPlace({ ...place, visitedId: id });
            setOpenId(id);
          }}
        />
      ) : (
        <Intake
          heading={TITLE}
          draft={draft}
          onDraft={setDraft}
          onText={(text) => take([submissionOf('Pasted text', new Blob([text]))])}
          onFiles={takeFiles}
        />
      )}
      {isDragging && <p class="check-drop">Drop to check</p>}
    </Page>
  );
}
