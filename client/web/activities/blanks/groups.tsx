import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LessonLanguage } from '../../../../shared/solver/trace.ts';
import { type AnswerMistake, answerKey, judgeAnswer } from '../../../../shared/textbook/blanks.ts';
import { differentAnswers } from '../../../../shared/view/blanks.ts';
import type { PlayerState } from '../../../sdk/index.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { Button } from '../../ui/button.tsx';
import { groupOf, guiltyText, wordGroup } from './wording.ts';

type GroupsProps = RoomProps & { readonly language: LessonLanguage };

interface Group {
  readonly mistake: AnswerMistake | null;
  readonly pupils: PlayerState[];
}

/** Pupils by their mistake, the commonest first. */
export function Groups({ live, language }: GroupsProps): VNode {
  const { players } = live.state.value;
  const groups = new Map<string, Group>();
  for (const player of players) {
    if (!player.written) continue;
    const { mistake } = player.written;
    const group = groups.get(groupOf(mistake)) ?? { mistake, pupils: [] };
    group.pupils.push(player);
    groups.set(groupOf(mistake), group);
  }
  const sizeOf = ({ mistake, pupils }: Group): number => (mistake ? pupils.length : 0);
  return (
    <section class="answer-groups stack" aria-label={t`Mistakes`}>
      {groups.size === 0 && <p class="note">{t`As pupils press Run, they are grouped here by their mistake.`}</p>}
      {[...groups]
        .sort(([, a], [, b]) => sizeOf(b) - sizeOf(a))
        .map(([key, group]) => (
          <GroupRow key={key} live={live} language={language} {...group} share={group.pupils.length / players.length} />
        ))}
    </section>
  );
}

function GroupRow({ live, language, mistake, pupils, share }: GroupsProps & Group & { readonly share: number }): VNode {
  const [isOpen, setOpen] = useState(false);
  const answers = isOpen ? differentAnswers(pupils.flatMap(({ written }) => written ?? [])) : [];
  return (
    <details
      class={mistake ? 'card' : 'card right'}
      style={{ '--share': share }}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{wordGroup(mistake, pupils.length)}</summary>
      <ul class="row" translate={false}>
        {pupils.map(({ id, name, realName }) => (
          <li key={id} class="tag">
            <bdi>{realName ?? name}</bdi>
          </li>
        ))}
      </ul>
      {answers.map(({ answer, count }) => (
        <div key={answerKey(answer)} class="row">
          <b class="figures">×{count}</b>
          <code translate={false}>{mistake && guiltyText(answer, judgeAnswer(answer), language)}</code>
          <Button onPress={() => live.room.class.openAnswer(answer)}>{t`Step through it`}</Button>
        </div>
      ))}
    </details>
  );
}
