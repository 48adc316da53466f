import { t } from '@lingui/core/macro';
import { PATTERN_STAGES, type PatternStage } from '../../../../../shared/view/assignment.ts';
import type { RoomState } from '../../../../sdk/index.ts';
import type { NextStep, NextStepProps } from '../../../class/screens.ts';
import { Button } from '../../../ui/button.tsx';
import { assignmentOf } from '../work.ts';

/** The button that leads to each. */
const WAYS_IN: Readonly<Partial<Record<PatternStage, string>>> = {
  predictions: t`Show the predictions`,
  guessing: t`Ask about 64 disks`,
  guesses: t`Show the guesses`,
  rule: t`Show the rule`,
  monks: t`Show the monks`,
};

export function patternStep(state: RoomState, { live: { room }, onReport }: NextStepProps): NextStep {
  const { stage = 'table', answered } = assignmentOf(state).pattern ?? {};
  const { marked = 0, prediction: predicted = 0, guess: guessed = 0 } = answered ?? {};
  const total = state.players.filter(({ left }) => !left).length;
  const steps: Record<PatternStage, readonly [heading: string, detail: string]> = {
    table: [
      t`Find the pattern`,
      t`Found the largest disk’s move: ${marked} of ${total}. Predicted 5 disks: ${predicted} of ${total}.`,
    ],
    predictions: [t`The predictions`, t`Ask: how did you get your number? Pupils can go on testing it.`],
    guessing: [t`Guessing 64 disks`, t`${guessed} of ${total} have guessed.`],
    guesses: [t`The guesses`, t`Ask someone from each end to say why.`],
    rule: [t`The rule`, t`Ask: what would 7 disks take? And 10?`],
    monks: [t`The monks`, t`In the story, the world ends when they finish.`],
  };
  const [heading, detail] = steps[stage];
  const place = PATTERN_STAGES.indexOf(stage);
  const [last, next] = [PATTERN_STAGES[place - 1], PATTERN_STAGES[place + 1]];
  return {
    heading,
    detail,
    actions: (
      <>
        {last && <Button onPress={() => room.class.setStage(last)}>{t`Back`}</Button>}
        <Button look="primary" onPress={next ? () => room.class.setStage(next) : onReport}>
          {next ? WAYS_IN[next] : t`See the report`}
        </Button>
      </>
    ),
  };
}
