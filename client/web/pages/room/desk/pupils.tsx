import './pupils.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Trans } from '#trans';
import type { Puzzle } from '../../../../../shared/puzzle/puzzle.ts';
import { type FullSeatState, isFullSeat } from '../../../../../shared/view/state.ts';
import type { PlayerState } from '../../../../sdk/index.ts';
import { CLASS_SCREENS } from '../../../activities/in-class.ts';
import { Board } from '../../../board/board.tsx';
import type { PupilWork } from '../../../class/screens.ts';
import { formatTime } from '../../../language/format.ts';
import { Player } from '../../../room/player.tsx';
import type { RoomProps } from '../../../room/room-signals.ts';
import { describeSeat, describeSolved } from '../../../room/seat-wording.ts';
import { useLogs } from '../../../room/use-logs.ts';
import { countMoves } from '../../../room/wording.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useSampled } from '../../../ui/use-sampled.ts';
import { CONDITIONS, type Condition, conditionOf } from './condition.ts';
import { PupilDialog } from './pupil-dialog.tsx';

/** Up to this many fit in a glance, and keep their places. */
const GLANCEABLE = 40;
const ORDER = Object.keys(CONDITIONS);
/** The card's own figures say as much. */
const UNTAGGED: readonly Condition[] = ['here', 'working', 'unfinished', 'solved'];

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

export function Pupils({ live }: RoomProps): VNode {
  const { room } = live;
  const state = live.state.value;
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<string>();
  const [openId, setOpenId] = useState<string>();
  const second = useSampled(() => Math.floor(room.roomNow() / 1000), state.round?.stage === 'playing');
  // A pupil's moves tell whether they need help.
  const working =
    state.round?.stage === 'playing' ? state.players.filter(({ seat }) => seat?.status === 'playing') : [];
  useLogs(
    live,
    working.map(({ id }) => id),
  );

  const { work } = CLASS_SCREENS[state.activity];
  const all = state.players
    .filter(({ left }) => !left)
    .map((player) => ({ player, condition: work?.progressOf(player) ?? conditionOf(state, player, second * 1000) }));
  const counts = Object.entries(CONDITIONS)
    .map(([condition, { label }]) => ({
      condition,
      label,
      count: all.filter((it) => it.condition === condition).length,
    }))
    .filter(({ count }) => count > 0);
  const only = counts.find(({ condition }) => condition === chosen)?.condition;
  const crowded = all.length > GLANCEABLE;
  const wanted = crowded ? plain(search) : '';
  const listed = all.filter(
    ({ player, condition }) =>
      (!only || condition === only) && (!wanted || plain(`${player.name}\n${player.realName ?? ''}`).includes(wanted)),
  );
  if (crowded) listed.sort((a, b) => ORDER.indexOf(a.condition) - ORDER.indexOf(b.condition));
  const removed = state.class?.removed ?? [];
  const open = state.players.find(({ id }) => id === openId);

  return (
    <section class="pupils stack" aria-label={t`Pupils`}>
      <div class="row">
        <h2>
          {t`Pupils`} <span class="soft">{all.length}</span>
        </h2>
        {removed.length > 0 && <span class="note">{t`and ${{ removed: removed.length }} removed`}</span>}
        {counts.map(({ condition, label, count }) => (
          <Button
            key={condition}
            look="chip"
            pressed={condition === only}
            onPress={() => setChosen(condition === only ? undefined : condition)}
          >
            {label} <b>{count}</b>
          </Button>
        ))}
        {crowded && (
          <input
            class="input"
            type="search"
            aria-label={t`Find a pupil`}
            placeholder={t`Find a pupil`}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
      </div>
      {listed.length === 0 && (
        <p class="note" role="status">
          {all.length === 0 ? t`No one is here yet.` : t`No pupil matches.`}
        </p>
      )}
      <ul class={state.round ? 'with-boards' : undefined}>
        {listed.map(({ player, condition }) => (
          <PupilCard
            key={player.id}
            player={player}
            condition={condition}
            puzzle={state.round?.puzzle}
            work={work}
            shown={player.id === state.class?.shownId}
            onOpen={setOpenId}
          />
        ))}
      </ul>
      <div class="row admin">
        <Button look="quiet" onPress={() => room.setLocked(!state.locked)}>
          <Icon name="lock" />
          {state.locked ? t`Unlock the class` : t`Lock the class`}
        </Button>
        <Button look="quiet" onPress={() => room.class.askRealNames(!state.class?.asksRealNames)}>
          <Icon name="pencil" />
          {state.class?.asksRealNames ? t`Stop asking for real names` : t`Ask for real names`}
        </Button>
        {removed.map(({ id, name, realName }) => (
          <Button key={id} look="quiet" onPress={() => room.restore(id)}>
            <Icon name="again" />
            <LetBackIn name={realName ?? name} />
          </Button>
        ))}
      </div>
      {open && <PupilDialog live={live} pupil={open} onClose={() => setOpenId(undefined)} />}
    </section>
  );
}

function LetBackIn({ name }: { readonly name: string }): VNode {
  return (
    <span>
      <Trans>
        Let <bdi translate={false}>{name}</bdi> back in
      </Trans>
    </span>
  );
}

function describeWork(seat: FullSeatState): string {
  if (seat.best !== undefined) return describeSolved(seat.best);
  return seat.timeMs === undefined ? describeSeat(seat) : `${formatTime(seat.timeMs)}, ${countMoves(seat.moves)}`;
}

interface PupilCardProps {
  readonly player: PlayerState;
  readonly condition: Condition;
  readonly puzzle: Puzzle | undefined;
  readonly work: PupilWork | undefined;
  readonly shown: boolean;
  onOpen(id: string): void;
}

/** Of hundreds, only those that have changed are drawn again. */
function PupilCard({ player, condition, puzzle, work, shown, onOpen }: PupilCardProps): VNode {
  return useMemo(() => {
    const { label, look } = CONDITIONS[condition];
    const { seat, realName } = player;
    const tagged = !work && !UNTAGGED.includes(condition);
    return (
      <li>
        <button
          type="button"
          class={`pupil-card ${look} ${shown ? 'shown' : ''}`}
          aria-haspopup="dialog"
          onClick={() => onOpen(player.id)}
        >
          <Player player={player} />
          {realName && (
            <bdi class="real" translate={false}>
              {realName}
            </bdi>
          )}
          {puzzle && seat?.position && <Board puzzle={puzzle} position={seat.position} moveMs={0} thumbnail />}
          <span class="standing">
            {work ? (
              <work.Brief pupil={player} />
            ) : shown ? (
              <b>{t`On show`}</b>
            ) : (
              isFullSeat(seat) && (tagged ? t`${{ left: seat.movesLeft }} left` : describeWork(seat))
            )}
            {tagged && <span class={`tag ${look}`}>{label}</span>}
          </span>
        </button>
      </li>
    );
  }, [player, condition, shown]);
}
