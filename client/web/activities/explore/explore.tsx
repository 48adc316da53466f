import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../shared/format.ts';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import { isTowerOn } from '../../../../shared/puzzle/puzzle.ts';
import { RULE_SENTENCES } from '../../../../shared/puzzle/rules.ts';
import type { RoundState } from '../../../sdk/index.ts';
import { HowToMove, PlayBoard } from '../../board/play-board.tsx';
import { useOwnTower } from '../../room/own-tower.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeSize } from '../../room/wording.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/messages.tsx';
import { useAnnouncement } from '../../ui/use-announcement.ts';

export function Explore({ live }: RoomProps): VNode | null {
  const { round } = live.state.value;
  return round ? <OwnPuzzle live={live} round={round} /> : null;
}

function OwnPuzzle({ live, round }: RoomProps & { readonly round: RoundState }): VNode {
  const { puzzle, par } = round;
  const tower = useOwnTower(live, round);
  // A move made now would be judged on the fresh board, and not on the one that is still drawn.
  const [restarting, setRestarting] = useState(false);
  const { earlierMoves = 0 } = live.me.value?.seat ?? {};
  const moves = live.moveCount.value - earlierMoves;
  const solved = isTowerOn(puzzle.goal, tower.position.value);
  const isOnline = live.connection.value === 'connected';
  const verdict =
    solved &&
    (isOnline
      ? `Solved in ${count(moves, 'move')}. ${moves === par ? 'No one can do better!' : 'Can you do it in fewer?'}`
      : 'Solved here, but not counted yet: the server has not heard.');
  const task = `Move the tower to ${formatRod(puzzle.goal)}`;
  useAnnouncement(verdict || `${task}: ${describeSize(puzzle)}.`);

  async function restart(): Promise<void> {
    // Only the server deals a fresh board, and waiting for it would stop the play that can go on offline.
    if (!isOnline) return toast('You can start again when the connection is back.');
    setRestarting(true);
    await live.room.class.restart().finally(() => setRestarting(false));
  }

  return (
    <>
      <header>
        <h1>{task}</h1>
        <p class="soft">
          {puzzle.rule === 'classic' ? 'Take your time: there is no clock.' : RULE_SENTENCES[puzzle.rule]}
        </p>
      </header>
      <PlayBoard tower={tower} locked={solved || restarting}>
        {restarting ? (
          <p>Starting again…</p>
        ) : verdict ? (
          <strong>{verdict}</strong>
        ) : moves === 0 ? (
          <HowToMove rods={puzzle.rods} />
        ) : (
          <p class="figures">{count(moves, 'move')}</p>
        )}
      </PlayBoard>
      <div class="row foot">
        <Button look={solved ? 'primary' : ''} onPress={restart}>
          <Icon name="again" />
          Start again
        </Button>
      </div>
    </>
  );
}
