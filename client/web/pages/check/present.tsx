import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { Trans } from '#trans';
import { LIMITS } from '../../../../shared/limits.ts';
import { formatCode } from '../../../../shared/links/code.ts';
import type { Move, Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import type { Played } from '../../../../shared/solutions/judge/play.ts';
import { type Room, watchRoom } from '../../../sdk/index.ts';
import { BASE_URL, roomPath } from '../../paths.ts';
import { recentRooms, teacherToken, tokenFor } from '../../room/memory.ts';
import { openNewRoom } from '../../room/new-room.ts';
import { SESSION } from '../../room/visit.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { useTask } from '../../ui/use-task.ts';

interface PresentProps {
  readonly puzzle: Puzzle;
  readonly played: Played;
}

export function PresentButton(props: PresentProps): VNode {
  return (
    <DialogButton label={t`Present to a room`} heading={t`Present to a room`}>
      {() => <Rooms {...props} />}
    </DialogButton>
  );
}

function Rooms({ puzzle, played }: PresentProps): VNode {
  const { route } = useLocation();
  const [hosted, setHosted] = useState<readonly string[]>([]);
  const [showingIn, setShowingIn] = useState<string>();
  const { isBusy, signal, run } = useTask();
  useEffect(() => {
    hostedRooms(signal).then(setHosted);
  }, []);

  const length = Math.min(played.length, LIMITS.presentedMoves);
  function present(room: Room): Promise<void> {
    const moves = Array.from({ length }, (_, at): Move => [played.moves[at * 2] ?? 0, played.moves[at * 2 + 1] ?? 0]);
    return room.present(puzzle, { moves });
  }
  async function presentIn(code: string | undefined): Promise<void> {
    if (code === undefined) return route(roomPath(await openNewRoom('race', signal, present), 'play'));
    const room = await remoteFor(code, signal);
    await present(room).finally(() => room.close());
    // A class is played from its desk, which is likely to be open already.
    return room.state.kind === 'race' ? route(roomPath(code, 'play')) : setShowingIn(code);
  }
  const choose = (code?: string): Promise<void> => run(() => presentIn(code));

  const offer =
    length < played.length
      ? t`Everyone in the room sees the first ${length} moves, which is the most that a room takes, and you have the controls.`
      : played.fault
        ? t`Everyone in the room sees ${plural(length, { one: 'the move', other: 'the # moves' })} before the illegal one, and you have the controls.`
        : t`Everyone in the room sees ${plural(length, { one: 'this move', other: 'these # moves' })}, and you have the controls.`;
  return (
    <div class="stack" aria-busy={isBusy}>
      <p>{offer}</p>
      {/* First, so that it stays in its place as the others are found. */}
      <Button look="primary" onPress={() => choose()}>
        {t`A new room`}
      </Button>
      {hosted.map((code) => (
        <Button key={code} onPress={() => choose(code)}>
          {teacherToken(code)
            ? t`Your class ${{ code: formatCode(code) }}`
            : t`Your room ${{ code: formatCode(code) }}`}
        </Button>
      ))}
      <div role="status">
        {showingIn && (
          <p class="outcome">
            <Trans>
              It is now showing in class {{ code: formatCode(showingIn) }}. Play it from{' '}
              <a href={roomPath(showingIn, 'play')} target="_blank" rel="noreferrer">
                the desk
              </a>
              .
            </Trans>
          </p>
        )}
      </div>
    </div>
  );
}

/** It takes no seat from another tab, and the server grants it only to the host. */
function remoteFor(code: string, signal: AbortSignal): Promise<Room> {
  return watchRoom(BASE_URL, code, { token: tokenFor(code), signal, ...SESSION });
}

async function hostedRooms(signal: AbortSignal): Promise<string[]> {
  const codes = recentRooms();
  const answers = await Promise.allSettled(
    codes.map(async (code) => {
      const room = await remoteFor(code, signal);
      room.close();
      return room.state;
    }),
  );
  // Presenting would end homework or a challenge.
  return answers.flatMap((answer) =>
    answer.status === 'fulfilled' && !answer.value.selfPaced ? [answer.value.code] : [],
  );
}
