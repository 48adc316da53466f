import { useRef, useState } from 'preact/hooks';
import type { Room, RunState } from '../../../sdk/index.ts';
import { keepInTab, keptInTab } from '../../ui/storage.ts';

export interface Guessing {
  /** Whether this screen shows how many moves the rivals need. */
  readonly isRevealed: boolean;
  readonly own: bigint | undefined;
  guess(moves: bigint): Promise<void>;
  skip(): void;
}

/**
 * The answer is kept back until the first rival is seen to finish. Among friends, a guess brings it at once, and a
 * latecomer may guess for as long as the run plays. A class learns it together.
 */
export function useGuess(room: Room, run: RunState, move: bigint): Guessing {
  const key = `guess:${room.code}:${room.state.activityNumber}`;
  const [kept, setKept] = useState(() => keptInTab(key));
  const amongFriends = room.state.kind !== 'class';
  const hasFinished = move >= BigInt(run.against?.[0]?.length ?? 0);
  const isLate = useRef(hasFinished && amongFriends).current;
  const wasRevealed = useRef(false);
  wasRevealed.current ||= (amongFriends && kept !== undefined) || (hasFinished && !(isLate && run.playing));

  function keep(value: string): void {
    keepInTab(key, value);
    setKept(value);
  }

  return {
    isRevealed: wasRevealed.current,
    own: kept ? BigInt(kept) : undefined,
    guess: (moves) => room.guess(moves).then(() => keep(String(moves))),
    skip: () => keep(''),
  };
}
