import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { guessSteps } from '../../../../shared/view/guesses.ts';
import type { RunState } from '../../../sdk/index.ts';
import { formatNumber } from '../../language/format.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { formatGuess, GuessLine } from '../../solver/guess-line.tsx';
import { Button } from '../../ui/button.tsx';
import { useAnnouncement } from '../../ui/use-announcement.ts';
import type { Guessing } from './use-guess.ts';

interface GuessesProps extends RoomProps {
  readonly run: RunState;
  readonly rival: NonNullable<RunState['against']>[number];
  readonly guessing: Guessing;
}

/** The question, and then everyone's guesses against the truth. */
export function Guesses({ live, run, rival, guessing }: GuessesProps): VNode {
  const { isRevealed, own, skip } = guessing;
  const { guesses = [] } = run;
  const [most, truth] = [BigInt(run.length), BigInt(rival.length)];
  const [rods, moreRods, moves] = [run.puzzle.rods, rival.rods, formatGuess(most)];
  const isClass = live.room.state.kind === 'class';
  const mayGuess = own === undefined && (!isClass || live.me.value !== undefined);
  const count = guesses.reduce((sum, { count }) => sum + count, 0);
  const soFar = plural(count, { one: '# guess so far.', other: '# guesses so far.' });
  const answer = describeGap(moreRods, truth, most);
  useAnnouncement(isRevealed && answer);
  return (
    <section class="guesses card stack" aria-label={t`Guesses`}>
      <h2>{isRevealed ? answer : t`With ${rods} rods it takes ${moves} moves. How many with ${moreRods}?`}</h2>
      {isRevealed ? (
        <GuessLine guesses={guesses} most={most} truth={truth} own={own} />
      ) : mayGuess ? (
        <div class="asking">
          <GuessForm most={most} onGuess={guessing.guess} onSkip={isClass ? undefined : skip} />
          <p class="soft">{soFar}</p>
        </div>
      ) : (
        <p class="soft" role="status">
          {own === undefined ? soFar : t`You guessed ${{ guess: formatGuess(own) }}. Now watch them race.`}
        </p>
      )}
    </section>
  );
}

function describeGap(rods: number, truth: bigint, most: bigint): string {
  const [moves, ratio] = [formatNumber(truth), Number(most) / Number(truth)];
  if (ratio < 1.5) return t`With ${rods} rods it takes ${moves}.`;
  const times =
    ratio < 10 ? formatNumber(ratio, { maximumFractionDigits: 1 }) : formatGuess((most + truth / 2n) / truth);
  return t`With ${rods} rods it takes just ${moves}, which is ${times} times as quick.`;
}

interface GuessFormProps {
  readonly most: bigint;
  onGuess(moves: bigint): Promise<void>;
  onSkip?(): void;
}

function GuessForm({ most, onGuess, onSkip }: GuessFormProps): VNode {
  const steps = useMemo(() => guessSteps(most), [most]);
  // It starts at "no better", since the middle of the line is close to the truth.
  const [index, setIndex] = useState(steps.length - 1);
  const guess = steps[index] ?? most;
  return (
    <div class="stack">
      <input
        type="range"
        aria-label={t`Your guess`}
        aria-valuetext={formatGuess(guess)}
        max={steps.length - 1}
        value={index}
        onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button look="primary" onPress={() => onGuess(guess)}>{t`Guess ${{ guess: formatGuess(guess) }}`}</Button>
        {onSkip && <Button look="quiet" onPress={onSkip}>{t`Just tell me`}</Button>}
      </div>
    </div>
  );
}
