import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../../shared/format.ts';
import { formatRod } from '../../../../../shared/puzzle/notation.ts';
import { wrongRod } from '../../../../../shared/solver/wrong-rod.ts';
import { type PlayerState, parseLog } from '../../../../sdk/index.ts';
import { Board } from '../../../board/board.tsx';
import type { RoomProps } from '../../../room/room-signals.ts';
import { describeSeat } from '../../../room/wording.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { attempt } from '../../../ui/messages.tsx';

type PupilDialogProps = RoomProps & { readonly pupil: PlayerState; onClose(): void };

export function PupilDialog({ live, pupil, onClose }: PupilDialogProps): VNode {
  const { room } = live;
  const { round, activity, class: classState } = live.state.value;
  const { id, name, realName, seat } = pupil;
  const [typed, setTyped] = useState('');
  const shown = classState?.shownId === id;
  const boardsHidden = activity === 'race' && round?.winBy === 'moves' && round.stage !== 'results';
  const moves = parseLog(seat?.log ?? '').map(({ move }) => move);
  const astray = round && seat?.status === 'playing' && wrongRod(round.puzzle, moves);

  function rename(event: Event): void {
    event.preventDefault();
    attempt(room.class.renamePupil(id, typed.trim() || undefined).then(() => setTyped('')));
  }

  return (
    <Dialog heading={<bdi>{name}</bdi>} onClose={onClose}>
      {(close) => (
        <>
          {realName && <bdi class="soft">{realName}</bdi>}
          {round && seat?.position && (
            <>
              <div class="close-up">
                <Board puzzle={round.puzzle} position={seat.position} />
              </div>
              <p>
                {describeSeat(seat)}.{' '}
                {seat.status === 'playing' && `${count((seat.moves ?? 0) - (seat.earlierMoves ?? 0), 'move')} made.`}{' '}
                {seat.status === 'playing' &&
                  seat.best !== undefined &&
                  `Solved it earlier in ${count(seat.best, 'move')}. `}
                {astray &&
                  `Disk ${astray.disk} is on ${formatRod(astray.rod)}, and belongs on ${formatRod(astray.belongsOn)}.`}
              </p>
              {boardsHidden ? (
                <p class="note">In a fewest-moves race, boards stay off the projector until the results.</p>
              ) : (
                <Button look="primary" onPress={() => room.class.showBoard(shown ? undefined : id).then(close)}>
                  {shown ? 'Take off the projector' : 'Show on the projector'}
                </Button>
              )}
            </>
          )}
          <form class="row rename" onSubmit={rename}>
            <input
              class="input"
              dir="auto"
              aria-label="New name"
              placeholder="New name, or blank for any"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <button type="submit" class="button">
              Rename
            </button>
          </form>
          <Button onPress={() => room.remove(id).then(onClose)}>Remove from the class</Button>
        </>
      )}
    </Dialog>
  );
}
