import './check.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { CheckResult } from '../../../../shared/solutions/result.ts';
import { LANGUAGE } from '../../language/format.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/messages.tsx';
import { Loading } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { useStepAside } from '../../ui/use-step-aside.ts';
import { type Submission, submissionOf } from './checking.ts';
import { ClassTable, type TablePlace } from './class-table.tsx';
import { Intake, useFileDrop } from './intake.tsx';
import { NO_TABLE, setTable, table } from './kept-table.ts';
import { Solution } from './solution.tsx';

const BY_NAME = new Intl.Collator(LANGUAGE, { numeric: true });

export function Check(): VNode {
  const title = t`Check a solution`;
  const [draft, setDraft] = useState('');
  /** What covers the table, if there is one. */
  const [front, setFront] = useStepAside<Submission | 'intake'>();
  const [place, setPlace] = useState<TablePlace>({});
  const { submissions, common } = table.value ?? NO_TABLE;
  const results = useMemo(() => new WeakMap<Submission, CheckResult>(), [common]);
  const isClass = submissions.length > 0;
  const open = front === 'intake' ? undefined : front;
  const isRow = open !== undefined && submissions.includes(open);

  /** Files join the table, each in the place of any that has its name. One file alone makes no table. */
  function takeFiles(files: readonly File[]): void {
    const added = files.map((file) => submissionOf(file.name, file));
    const [first] = added;
    if (!first) return;
    if (isClass || added.length > 1) {
      const names = new Set(added.map(({ name }) => name));
      const others = submissions.filter(({ name }) => !names.has(name));
      setTable({ common, submissions: [...others, ...added].sort((a, b) => BY_NAME.compare(a.name, b.name)) });
      setPlace({ visitedId: added.length === 1 ? first.id : undefined });
      const replaced = submissions.length - others.length;
      if (replaced > 0) toast(plural(replaced, { one: '# file was replaced.', other: '# files were replaced.' }));
    }
    setFront(added.length === 1 && (front || !isClass) ? first : undefined);
  }
  function change(changed: Submission): void {
    if (isRow) setTable({ common, submissions: submissions.map((row) => (row === open ? changed : row)) });
    setFront(changed);
  }
  const isDragging = useFileDrop(takeFiles);

  const leadsToTable = isRow || front === 'intake';
  const back = (isClass || open) && (
    <Button look="quiet check-back" onPress={() => setFront(isClass && !leadsToTable ? 'intake' : undefined)}>
      <Icon name={leadsToTable || open ? 'back' : 'plus'} />
      <span>{leadsToTable ? t`All files` : t`Check another`}</span>
    </Button>
  );
  return (
    <Page title={title} tools={back}>
      {!table.value ? (
        <Loading />
      ) : open ? (
        <Solution key={open.id} submission={open} common={isRow ? common : NO_TABLE.common} onChange={change} />
      ) : isClass && !front ? (
        <ClassTable
          submissions={submissions}
          common={common}
          results={results}
          onCommon={(options) => setTable({ submissions, common: options })}
          onFiles={takeFiles}
          onClear={() => setTable(NO_TABLE)}
          place={place}
          onFilter={(only) => setPlace({ only })}
          onOpen={(submission) => {
            setPlace({ ...place, visitedId: submission.id });
            setFront(submission);
          }}
        />
      ) : (
        <Intake
          heading={title}
          draft={draft}
          tableSize={submissions.length}
          onDraft={setDraft}
          onText={(text) => setFront(submissionOf(t`Pasted text`, new Blob([text])))}
          onFiles={takeFiles}
        />
      )}
      {isDragging && <p class="check-drop">{t`Drop to check`}</p>}
    </Page>
  );
}
