import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import type { Room, RoomState } from '../../../sdk/index.ts';
import type { ClassScreens, LauncherProps, NextStep } from '../../class/screens.ts';
import { teach } from '../../class/starts.ts';
import { DEFAULT_SUBJECT } from '../../lesson/subject.ts';
import { canStart } from '../../room/offers.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Choice, Select } from '../../ui/fields.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { attempt } from '../../ui/messages.tsx';

const Phone = lazy(async () => (await import('./phone.tsx')).Phone);
const Wall = lazy(async () => (await import('./wall.tsx')).Wall);
const Teams = lazy(async () => (await import('./desk.tsx')).Teams);

const SIZES = [2, 3, 4, 5, 6];

export const relayInClass: ClassScreens = {
  more: [[Launcher, t`Teams act the recursion out.`]],
  nextStep,
  Stage: Teams,
  Projector: Wall,
  pupilScreen: () => Phone,
  preload(): void {
    for (const screen of [Wall, Teams]) screen.preload();
  },
};

function Launcher({ live, onStart }: LauncherProps): VNode {
  const isAnyoneHere = canStart(live.state.value);
  return (
    <DialogButton label={t`Relay…`} heading={t`The relay`}>
      {(close) => (
        <>
          <p>{t`Pupils act the recursion out: each moves one disk, and asks teammates for the rest.`}</p>
          {isAnyoneHere ? (
            <Picker
              onPick={(...options) =>
                live.room
                  .relay(...options)
                  .then(close)
                  .then(onStart)
              }
            />
          ) : (
            <p class="note">{t`No one is here yet.`}</p>
          )}
        </>
      )}
    </DialogButton>
  );
}

function Picker({ onPick }: { readonly onPick: Room['relay'] }): VNode {
  const [teams, setTeams] = useState<number>();
  const [size, setSize] = useState<number>();
  return (
    <>
      <Choice
        label={t`Teams`}
        value={teams}
        options={[
          { value: undefined, label: t`About seven each` },
          { value: 1, label: t`The whole class` },
        ]}
        onChange={setTeams}
      />
      <Select
        label={t`Disks`}
        value={size}
        options={[
          { value: undefined, label: t`3 disks, then 4` },
          ...SIZES.map((disks) => ({ value: disks, label: plural(disks, { one: '# disk', other: '# disks' }) })),
        ]}
        onChange={setSize}
      />
      <Button
        look="big primary"
        onPress={() => onPick(size === undefined ? undefined : makePuzzle({ disks: size }), { teams })}
      >
        {t`Start the relay`}
      </Button>
    </>
  );
}

function nextStep({ relay }: RoomState, { live: { room } }: RoomProps): NextStep {
  if (!relay) throw new Error('The room is not in a relay.');
  if (relay.over) {
    return {
      heading: t`The relay is over`,
      detail: t`The projector has the code beside what they did. Ask: which line were you?`,
      announcesDetail: true,
      actions: (
        <Button look="primary" onPress={() => teach(room, DEFAULT_SUBJECT)}>
          {t`Start the lesson`}
        </Button>
      ),
    };
  }
  const [finished, total] = [relay.teams.filter((team) => team.finished).length, relay.teams.length];
  const help = t`Press a team to play its call.`;
  return {
    heading: t`The relay`,
    detail: total > 1 ? `${t`${finished} of ${total} teams have finished`}. ${help}` : help,
    actions: (
      <ConfirmButton
        look={finished > 0 ? 'primary' : ''}
        question={t`Stop every team?`}
        onConfirm={() => attempt(room.stopRelay())}
      >
        {t`Stop and show the code`}
      </ConfirmButton>
    ),
  };
}
