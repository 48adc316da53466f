import './blanks.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LessonLanguage } from '../../../shared/solver/trace.ts';
import type { BodyLine } from '../../../shared/textbook/function.ts';
import { paint } from '../lesson/code.tsx';
import { Icon } from '../ui/icon.tsx';
import { announce } from '../ui/messages.tsx';
import { type Blank, choicesFor, type Draft, filled, isSame, valueIn } from './draft.ts';
import { type TemplateLine, templateOf, textOf } from './template.ts';
import type { Marks } from './workbench.tsx';

interface BlanksEditorProps extends Marks {
  readonly language: LessonLanguage;
  readonly draft: Draft;
  onChange(draft: Draft): void;
}

const blanksIn = (lines: readonly TemplateLine[]): Blank[] =>
  lines.flatMap(({ pieces }) => pieces.filter((piece) => typeof piece !== 'string'));

/** One blank is chosen at a time, and the keys under the code fill it. */
export function BlanksEditor({ language, draft, line: current, guilty, onChange }: BlanksEditorProps): VNode {
  const lines = templateOf(draft, language);
  const [chosen, choose] = useState<Blank>(
    () => blanksIn(lines).find((blank) => !valueIn(draft, blank)) ?? { line: 'base-case', part: 'at' },
  );
  const code = useRef<HTMLOListElement>(null);
  const keys = useRef<HTMLFieldSetElement>(null);
  const lastPress = useRef<'blank' | 'key' | 'arrow'>(undefined);
  const [moved, setMoved] = useState<string>();
  useLayoutEffect(() => {
    const press = lastPress.current;
    lastPress.current = undefined;
    if (press === 'arrow') code.current?.querySelector<HTMLElement>(`[data-line="${moved}"] .shift:enabled`)?.focus();
    if (press === 'key') code.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
    if (press === 'blank' || (press === 'key' && !keys.current?.contains(document.activeElement)))
      keys.current?.querySelector('button')?.focus({ preventScroll: true });
  });

  // After a run, the keys are ready for the guilty line.
  useLayoutEffect(() => {
    const [first] = blanksIn(lines.filter(({ name }) => name === guilty));
    if (first) choose(first);
  }, [guilty]);

  function nameOf({ line, part }: Blank): string {
    const number = lines.findIndex(({ name }) => name === (part === 'at' ? 'base-test' : line)) + 1;
    if (part === 'at') return t`Line ${number}: the size of the base case`;
    if (part === 'size') return t`Line ${number}: how many disks`;
    if (part === 'from') return t`Line ${number}: move from`;
    if (part === 'to') return t`Line ${number}: move to`;
    const parameter = textOf({ line: 'move', part }, part, language);
    return t`Line ${number}: the call’s ${parameter}`;
  }

  function fill(value: string): void {
    const next = filled(draft, chosen, value);
    const blanks = blanksIn(templateOf(next, language));
    const at = blanks.findIndex((blank) => isSame(blank, chosen));
    const empty = [...blanks.slice(at), ...blanks].find((blank) => !valueIn(next, blank));
    lastPress.current = 'key';
    onChange(next);
    if (empty) choose(empty);
    announce(empty ? nameOf(empty) : t`Every blank is filled.`);
  }

  function shift(line: BodyLine, by: number): void {
    const to = draft.order.indexOf(line) + by;
    lastPress.current = 'arrow';
    setMoved(line);
    onChange({ ...draft, order: draft.order.filter((other) => other !== line).toSpliced(to, 0, line) });
    announce(t`It is now line ${{ number: lines.findIndex(({ name }) => name === line) + by + 1 }}.`);
  }

  function draw(blank: Blank): VNode {
    const value = valueIn(draft, blank);
    const text = value && textOf(blank, value, language);
    function press(): void {
      lastPress.current = 'blank';
      choose(blank);
    }
    return (
      <button
        type="button"
        class={text ? 'blank' : 'blank unfilled'}
        aria-label={`${nameOf(blank)}, ${text ?? t({ message: 'empty', context: 'blank' })}`}
        aria-pressed={isSame(blank, chosen)}
        onClick={press}
      >
        {text ?? '?'}
      </button>
    );
  }

  return (
    <>
      <ol ref={code} class="blanks card" aria-label={t`Your code`} translate={false}>
        {lines.map(({ name, indent, pieces }, index) => {
          const body = draft.order.find((line) => line === name);
          const number = index + 1;
          return (
            <li
              key={name ?? index}
              data-line={name}
              class={name && name === guilty ? 'guilty' : undefined}
              aria-current={name && name === current ? 'step' : undefined}
              style={{ '--indent': indent }}
            >
              <div>
                {pieces.map((piece, at) => {
                  const next = pieces[at + 1];
                  // A comma stays with its blank when the line wraps.
                  if (typeof piece === 'string') return at === 0 && paint(piece, language);
                  return (
                    <span key={piece.part} class="slot">
                      {draw(piece)}
                      {typeof next === 'string' && paint(next, language)}
                    </span>
                  );
                })}
              </div>
              {body && (
                <span class="shifts">
                  <button
                    type="button"
                    class="shift up"
                    aria-label={t`Move line ${number} up`}
                    disabled={body === draft.order[0]}
                    onClick={() => shift(body, -1)}
                  >
                    <Icon name="back" />
                  </button>
                  <button
                    type="button"
                    class="shift"
                    aria-label={t`Move line ${number} down`}
                    disabled={body === draft.order.at(-1)}
                    onClick={() => shift(body, 1)}
                  >
                    <Icon name="forward" />
                  </button>
                </span>
              )}
            </li>
          );
        })}
      </ol>
      <fieldset ref={keys} class="blank-keys">
        <legend class="note">{nameOf(chosen)}</legend>
        {choicesFor(chosen).map((value, index) => (
          <button key={index} type="button" class="button" translate={false} onClick={() => fill(value)}>
            {textOf(chosen, value, language)}
          </button>
        ))}
      </fieldset>
    </>
  );
}
