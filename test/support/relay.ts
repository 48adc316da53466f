import type { Room } from '../../client/sdk/index.ts';
import { rightChoice } from '../../shared/solver/choices.ts';

export const boardOf = ({ state: { relay } }: Room) => relay.teams[relay.team ?? 0].board;

/** Makes each right choice as soon as it is this player's turn, if the team's turn is one that is `wanted`. */
export function playAlong(room: Room, wanted = (_turn: number) => true) {
  let played: number | undefined;
  room.subscribe(() => {
    if (!room.call || played === boardOf(room).turn || !wanted(boardOf(room).turn)) return;
    const { stack, turn } = boardOf(room);
    played = turn;
    // A test may end before the answer comes.
    room.choose(rightChoice(stack.at(-1)), { turn }).catch((error) => {
      if (error.code !== 'closed') throw error;
    });
  });
}
