import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatNumber } from '../../language/format.ts';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { announce } from '../../ui/messages.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import type { Game } from './game.ts';
import { deal } from './keeping.ts';
import { letterOf, useKeys } from './keys.ts';
import { StartButton } from './start-button.tsx';
import { describeRedeal } from './wording.ts';

interface ToolsProps {
  readonly game: Game;
  onAsk(help: 'hint' | 'solver'): void;
  onAgain(): void;
  onBegin(game: Game): void;
}

export function Tools({ game, onAsk, onAgain, onBegin }: ToolsProps): VNode {
  function travel(way: 'undo' | 'redo'): void {
    const before = game.step;
    game[way]();
    if (game.step === before) {
      announce(way === 'undo' ? t`Nothing to undo.` : t`Nothing to redo.`);
      return;
    }
    const [moves, shown] = [Number(game.step.made), formatNumber(game.step.made)];
    const made = plural(moves, { one: `${shown} move made.`, other: `${shown} moves made.` });
    announce(`${way === 'undo' ? t`Undone.` : t`Redone.`} ${made}`);
  }
  useShortcuts(
    (event) => {
      const letter = letterOf(event);
      if (letter !== 'Z' && letter !== 'Y') return false;
      travel(letter === 'Z' && !event.shiftKey ? 'undo' : 'redo');
      return true;
    },
    { command: true },
  );

  // Someone after a record needs a new scramble, and someone who came by a link wants that position back.
  const redeal = game.dealtAs?.scramble;
  const restart = redeal ? (): void => onBegin(deal(game.kind)) : onAgain;
  useKeys({ '?': () => onAsk('hint'), S: () => onAsk('solver'), R: game.cheapToLose ? restart : undefined });

  return (
    <div class="tools">
      <Travel icon="back" label={t`Undo`} keys="Z" able={game.canUndo} onPress={() => travel('undo')} />
      <Travel icon="forward" label={t`Redo`} keys="Y" able={game.canRedo} onPress={() => travel('redo')} />
      <Button shortcut="?" onPress={() => onAsk('hint')}>
        {t`Hint`}
      </Button>
      <Button look="solve" shortcut="S" onPress={() => onAsk('solver')}>
        {t`Solve it from here`}
      </Button>
      <StartButton game={game} look="restart" shortcut="R" onPress={restart}>
        {redeal ? describeRedeal(game.kind) : t`Restart`}
      </StartButton>
    </div>
  );
}

interface TravelProps {
  readonly icon: IconName;
  readonly label: string;
  readonly keys: string;
  readonly able: boolean;
  onPress(): void;
}

/** Never truly disabled, which would drop the keyboard's focus at the end of the history. */
export function Travel({ icon, label, keys, able, onPress }: TravelProps): VNode {
  return (
    <button
      type="button"
      class="button"
      title={t`Ctrl+${{ key: keys }} or ⌘${{ key: keys }}`}
      aria-keyshortcuts={`Control+${keys} Meta+${keys}`}
      aria-disabled={!able}
      onClick={onPress}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}
