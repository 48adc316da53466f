import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Choice, whatIsWrong } from '../../../../shared/solver/choices.ts';
import { RefusalError } from '../../../sdk/index.ts';
import { ChoiceBoard } from '../../choice/choice-board.tsx';
import { afterChoice } from '../../choice/choices.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { showFailure, toast } from '../../ui/messages.tsx';
import { playSound } from '../../ui/sounds.ts';
import { questionFor, type Team } from './team.ts';

interface TeamBoardProps extends RoomProps {
  readonly team: Team;
  readonly playable: boolean;
  readonly children?: ComponentChildren;
}

/** A team's tower. A choice is judged here by the server's rules, so its move or its question comes at once. */
export function TeamBoard({ live, team, playable, children }: TeamBoardProps): VNode {
  const { call, turn, position, index } = team;
  const [sent, setSent] = useState<{ readonly turn: number; readonly choice: Choice }>();
  const pending = sent?.turn === turn ? sent.choice : undefined;

  function choose(choice: Choice): string | undefined {
    if (!call) return undefined;
    const wrong = whatIsWrong(call, choice);
    // A wrong choice goes too, to be counted.
    live.room.choose(choice, { team: index, turn }).catch((error: unknown) => {
      if (wrong) return;
      setSent(undefined);
      if (error instanceof RefusalError && error.code === 'not-allowed') toast(t`That call has passed to a teammate.`);
      else showFailure(error);
    });
    if (wrong) return questionFor(wrong, call);
    setSent({ turn, choice });
    playSound('drop');
    return undefined;
  }

  return (
    <ChoiceBoard
      key={team.tower}
      puzzle={team.puzzle}
      position={pending && pending.disks === undefined ? afterChoice(position, pending) : position}
      call={call}
      only={call?.disks === 1 ? 'move' : undefined}
      onChoose={playable && call && !pending ? choose : undefined}
    >
      {children}
    </ChoiceBoard>
  );
}
