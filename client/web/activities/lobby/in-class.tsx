import type { VNode } from 'preact';
import { makePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import { FreePlay } from '../../board/free-play.tsx';
import type { ClassScreens, LauncherProps } from '../../class/screens.ts';
import { explore } from '../../class/starts.ts';
import { Player } from '../../room/player.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { Invitation } from '../../share/invitation.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { attempt } from '../../ui/messages.tsx';
import { useAnnouncement } from '../../ui/use-announcement.ts';

/** The newest arrivals, who are the ones looking for their names. */
const MOST_NAMES = 48;
const WARM_UP = makePuzzle({ disks: 3 });

export const lobbyInClass: ClassScreens = {
  Launcher: BackToLobby,
  nextStep: (_state, { live: { room } }) => ({
    heading: 'Let the class join',
    detail: 'Put the projector window on the wall. Latecomers can join at any time.',
    actions: (
      <Button look="primary" onPress={() => explore(room, { disks: 3, rods: 3, rule: 'classic', scramble: false })}>
        Let them try 3 disks
      </Button>
    ),
  }),
  Stage: ({ live }) => <Invitation code={live.room.code} />,
  Projector: Arrivals,
  pupilScreen: () => Welcome,
};

function BackToLobby({ live, onStart }: LauncherProps): VNode | null {
  if (live.state.value.activity === 'lobby') return null;
  return (
    <ConfirmButton
      look="quiet"
      question="End this activity?"
      onConfirm={() => attempt(live.room.toLobby().then(onStart))}
    >
      Join screen
    </ConfirmButton>
  );
}

function Arrivals({ live }: RoomProps): VNode {
  const state = live.state.value;
  const here = state.players.filter(({ connected }) => connected);
  return (
    <div class="welcome">
      <Invitation code={state.code} />
      <h1>
        {state.locked
          ? `${here.length} here. The class is locked.`
          : here.length > 0
            ? `${here.length} here`
            : 'Scan the code to join'}
      </h1>
      <ul class="arrivals" aria-label="Who is here">
        {here
          .slice(-MOST_NAMES)
          .reverse()
          .map((player) => (
            <li key={player.id}>
              <Player player={player} />
            </li>
          ))}
      </ul>
    </div>
  );
}

function Welcome({ live }: RoomProps): VNode {
  useAnnouncement(`You are in, as ${live.me.value?.name}. Wait for the teacher.`);
  return (
    <>
      <header>
        <h1>You are in!</h1>
        <p class="soft">While you wait: move the tower to the goal, never a larger disk on a smaller.</p>
      </header>
      <FreePlay puzzle={WARM_UP} />
    </>
  );
}
