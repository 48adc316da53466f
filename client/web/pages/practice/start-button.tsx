import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import type { Game } from './game.ts';

interface StartButtonProps {
  /** The game that the new one would replace. */
  readonly game: Game;
  readonly look?: string;
  readonly shortcut?: string;
  readonly children: ComponentChildren;
  onPress(): void;
}

/** Starts another game, and asks first if that would lose a long one. */
export function StartButton({ game, look, shortcut, children, onPress }: StartButtonProps): VNode {
  return game.cheapToLose ? (
    <Button look={look} shortcut={shortcut} onPress={onPress}>
      {children}
    </Button>
  ) : (
    <ConfirmButton look={look} question={t`Lose this game?`} onConfirm={onPress}>
      {children}
    </ConfirmButton>
  );
}
