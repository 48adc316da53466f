import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { LessonLanguage } from '../../../shared/solver/trace.ts';
import { type Answer, answerKey, judgeAnswer } from '../../../shared/textbook/blanks.ts';
import { BlanksEditor } from './blanks-editor.tsx';
import { answerOf, type Draft, draftOf, EMPTY_DRAFT, loadDraft, saveDraft } from './draft.ts';
import { programOfAnswer } from './template.ts';
import { Workbench } from './workbench.tsx';

export interface BlanksProps {
  readonly language: LessonLanguage;
  /** The answer that was last run. It opens with its verdict. */
  readonly start?: Answer;
  /** Names the task, so that this device keeps its unfinished draft. A kept draft outranks `start`. */
  readonly draftName: string;
  /** Shown beside the congratulation. */
  readonly whenRight?: ComponentChildren;
  /** Called for the same answer again too, in case it did not get through. */
  onRun?(answer: Answer): void;
  /** For each press of Tell me more. */
  onHint?(): void;
}

/** The blanks and their results. It fills the box that it is given. */
export function Blanks({ language, start, draftName, whenRight, onRun, onHint }: BlanksProps): VNode {
  const [draft, setDraft] = useState(() => loadDraft(draftName) ?? (start ? draftOf(start) : EMPTY_DRAFT));
  const [last, setLast] = useState(() => start && { answer: start, verdict: judgeAnswer(start) });
  const outcome = useMemo(
    () => last && { verdict: last.verdict, program: programOfAnswer(last.answer, language) },
    [last, language],
  );
  const answer = answerOf(draft);

  function change(next: Draft): void {
    setDraft(next);
    saveDraft(draftName, next);
  }

  function run(ran: Answer): void {
    const isAgain =
      last && String(last.answer.order) === String(ran.order) && answerKey(last.answer) === answerKey(ran);
    const verdict = isAgain ? last.verdict : judgeAnswer(ran);
    setLast({ answer: ran, verdict });
    onRun?.(ran);
  }

  return (
    <Workbench
      task={t`Fill in the blanks and put the lines in order, to move a tower from A to C.`}
      outcome={outcome}
      extra={last?.verdict.mistake === null && whenRight}
      onRun={answer && (() => run(answer))}
      onHint={onHint}
    >
      {(marks) => <BlanksEditor language={language} draft={draft} onChange={change} {...marks} />}
    </Workbench>
  );
}
