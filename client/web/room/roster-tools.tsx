import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Trans } from '#trans';
import { LIMITS } from '../../../shared/limits.ts';
import { BOT_STRENGTHS } from '../../../shared/view/state.ts';
import type { BotStrength, Room } from '../../sdk/index.ts';
import { Button } from '../ui/button.tsx';
import { PAUSE_MS } from '../ui/gestures.ts';
import { canAddBot, isFull } from './offers.ts';
import { Name } from './player.tsx';
import type { RoomProps } from './room-signals.ts';

const STRENGTH_NAMES: Readonly<Record<BotStrength, string>> = {
  beginner: t`beginner`,
  regular: t`regular`,
  expert: t`expert`,
};

/** What the host has under the list of players. */
export function RosterTools({ live }: RoomProps): VNode {
  const state = live.state.value;
  const most = LIMITS.botsPerRoom;
  return (
    <>
      <Removed live={live} />
      {canAddBot(state) ? (
        <AddBot room={live.room} />
      ) : (
        !isFull(state) && <p class="note">{t`A room can have ${most} bots and ghosts.`}</p>
      )}
    </>
  );
}

/** The latest first. */
function Removed({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const { removed = [] } = state;
  if (removed.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard too
    <ul class="removed-players" aria-label={t`Removed`} tabIndex={0}>
      {removed.toReversed().map(({ id, name, kind }) => (
        <li key={id}>
          <div class="about">
            <Name name={name} />
            <span class="tag warn">{t`Removed`}</span>
          </div>
          {(kind ? canAddBot(state) : !isFull(state)) && (
            <Button onPress={() => live.room.restore(id)}>
              <Trans>
                Undo<span class="unseen"> the removal of {name}</span>
              </Trans>
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

function AddBot({ room }: { readonly room: Room }): VNode {
  const last = useRef({ strength: '', at: 0 });

  /** These buttons stay as they are when pressed, so nothing else holds back the second half of a double tap. */
  async function add(strength: BotStrength): Promise<void> {
    const before = last.current;
    last.current = { strength, at: performance.now() };
    if (before.strength !== strength || last.current.at - before.at >= PAUSE_MS) await room.addBot(strength);
  }

  return (
    <fieldset class="add-bot row">
      <legend class="note">{t`Add a bot`}</legend>
      {BOT_STRENGTHS.map((strength) => (
        <Button key={strength} onPress={() => add(strength)}>
          {STRENGTH_NAMES[strength]}
        </Button>
      ))}
    </fieldset>
  );
}
