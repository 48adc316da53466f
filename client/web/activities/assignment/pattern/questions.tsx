import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseWhole } from '../../../../../shared/format.ts';
import { LIMITS } from '../../../../../shared/limits.ts';
import { GUESSES, PATTERN_DISKS } from '../../../../../shared/view/assignment.ts';
import type { Work } from '../../../../sdk/index.ts';
import type { RoomProps } from '../../../room/room-signals.ts';
import { Button } from '../../../ui/button.tsx';
import { attempt } from '../../../ui/messages.tsx';
import { useAnnouncement } from '../../../ui/use-announcement.ts';
import { GUESS_NAMES, GUESS_QUESTION, GUESS_TERMS } from './wording.ts';

type PredictProps = RoomProps & { readonly work: Work; onBack(): void; onDone(): Promise<void> };

export function Predict({ live, work, onBack, onDone }: PredictProps): VNode {
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  const question = t`How many moves will 5 disks take?`;
  useAnnouncement(question);

  function send(event: Event): void {
    event.preventDefault();
    const prediction = Number(parseWhole(typed) ?? 0);
    if (prediction < 1 || prediction > LIMITS.maxPrediction) setWrong(true);
    else attempt(live.room.class.answer({ prediction }).then(onDone));
  }

  return (
    <form class="pattern-scroll stack" onSubmit={send}>
      <header>
        <h1>{question}</h1>
        <p class="soft">{t`These are your best so far. What comes next?`}</p>
      </header>
      <table class="pattern-table card">
        <thead>
          <tr>
            <th scope="col">{t`Disks`}</th>
            <th scope="col">{t`Moves`}</th>
          </tr>
        </thead>
        <tbody>
          {work.tasks.map((own, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              <td>
                {index + 1 < PATTERN_DISKS ? (
                  (own?.best?.moves ?? '?')
                ) : (
                  <input
                    class="input"
                    inputMode="numeric"
                    autocomplete="off"
                    aria-label={t`Your prediction`}
                    placeholder="?"
                    value={typed}
                    onInput={(event) => setTyped(event.currentTarget.value)}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {isWrong && (
        <p class="problem" role="alert">{t`Type a whole number, from 1 to ${{ most: LIMITS.maxPrediction }}.`}</p>
      )}
      <button type="submit" class="button big primary">{t`Test it`}</button>
      <Button look="quiet" onPress={onBack}>{t`My towers`}</Button>
    </form>
  );
}

export function Guessing({ live, isOpen }: RoomProps & { readonly isOpen: boolean }): VNode {
  const own = live.me.value?.work?.answers?.guess;
  useAnnouncement(isOpen ? GUESS_QUESTION : t`Look at the projector.`);
  if (!isOpen) {
    return (
      <div class="notice stack">
        <h1>{t`Look at the projector.`}</h1>
        {own && <p>{t`Your guess: ${{ guess: GUESS_NAMES[own] }}`}</p>}
      </div>
    );
  }
  return (
    <div class="pattern-scroll stack">
      <header>
        <h1>{GUESS_QUESTION}</h1>
        <p class="soft">{GUESS_TERMS}</p>
      </header>
      <div class="guess-choices">
        {GUESSES.map((guess) => (
          <Button key={guess} pressed={guess === own} onPress={() => live.room.class.answer({ guess })}>
            {GUESS_NAMES[guess]}
          </Button>
        ))}
      </div>
    </div>
  );
}
