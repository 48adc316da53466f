import './roster.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Trans } from '#trans';
import { LIMITS } from '../../../shared/limits.ts';
import { BOT_STRENGTHS } from '../../../shared/view/state.ts';
import type { BotStrength, PlayerState, Room } from '../../sdk/index.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { PAUSE_MS } from '../ui/gestures.ts';
import { Icon } from '../ui/icon.tsx';
import { attempt } from '../ui/messages.tsx';
import { rememberName } from './memory.ts';
import { NameField } from './name-field.tsx';
import { canAddBot, isFull } from './offers.ts';
import { Avatar, KindTag, Name, Presence } from './player.tsx';
import type { RoomProps } from './room-signals.ts';

const STRENGTH_NAMES: Readonly<Record<BotStrength, string>> = {
  beginner: t`beginner`,
  regular: t`regular`,
  expert: t`expert`,
};

/** Who is here: you first, then the others in order of joining, with the host's controls over them. */
export function Roster({ live }: RoomProps): VNode {
  const { room } = live;
  const state = live.state.value;
  const { players, locked } = state;
  const [me, isHost] = [live.me.value, live.isHost.value];
  const others = players.filter((player) => player !== me && !player.left);
  const scored = players.some(({ score }) => score);
  return (
    <>
      <div class="row spread">
        <h2>
          {t`Players`} <span class="soft">{others.length + (me ? 1 : 0)}</span>
        </h2>
        {isHost ? (
          <button type="button" class="button quiet" onClick={() => attempt(room.setLocked(!locked))}>
            <Icon name="lock" />
            {locked ? t`Unlock room` : t`Lock room`}
          </button>
        ) : (
          locked && <span class="tag">{t`Locked`}</span>
        )}
      </div>
      {me && (
        <div class="own-entry">
          <NameField
            player={me}
            label={t`Your name`}
            onRename={(name) => room.rename(name).then(() => rememberName(name))}
          />
          {scored && <Score player={me} />}
        </div>
      )}
      {others.length === 0 ? (
        <p class="note">
          {me ? t`No one else is here yet. Invite a friend, or race a bot or the clock.` : t`No one is here.`}
        </p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard too
        <ul class="roster" aria-label={t`Players`} tabIndex={0}>
          {others.map((player) => (
            <Entry key={player.id} live={live} player={player} scored={scored} />
          ))}
        </ul>
      )}
      <Removed live={live} />
      {isHost && canAddBot(state) && <AddBot room={room} />}
      {isHost && !canAddBot(state) && !isFull(state) && (
        <p class="note">{t`A room can have ${{ most: LIMITS.botsPerRoom }} bots and ghosts.`}</p>
      )}
    </>
  );
}

function Entry({
  live,
  player,
  scored,
}: RoomProps & { readonly player: PlayerState; readonly scored: boolean }): VNode {
  const { room } = live;
  const { hostId, creatorId } = live.state.value;
  const [renaming, setRenaming] = useState(false);
  const { name } = player;
  const managed = live.isHost.value && player.id !== creatorId;
  if (managed && renaming) {
    return (
      <li>
        <NameField
          player={player}
          label={t`New name for ${name}`}
          onRename={(typed) => room.renamePlayer(player.id, typed)}
          onDone={() => setRenaming(false)}
        />
      </li>
    );
  }
  return (
    <li>
      <Avatar player={player} />
      <div class="about">
        <Name name={player.name} />
        <KindTag player={player} />
        {player.id === hostId && <span class="tag">{t`Host`}</span>}
        <Presence player={player} />
        {scored && <Score player={player} />}
      </div>
      {managed && player.kind === 'person' && (
        <Button look="quiet square" onPress={() => setRenaming(true)}>
          <Icon name="pencil" />
          <span class="unseen">{t`Rename ${name}`}</span>
        </Button>
      )}
      {managed && (
        <ConfirmButton look="quiet" question={t`Remove?`} onConfirm={() => attempt(room.remove(player.id))}>
          <Icon name="close" />
          <span class="unseen">{t`Remove ${name}`}</span>
        </ConfirmButton>
      )}
    </li>
  );
}

function Score({ player }: { readonly player: PlayerState }): VNode {
  const { score = 0 } = player;
  return <span class="score note figures">{plural(score, { one: '# point', other: '# points' })}</span>;
}

/** For the host, the latest first. */
function Removed({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const { removed = [] } = state;
  if (!live.isHost.value || removed.length === 0) return null;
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
