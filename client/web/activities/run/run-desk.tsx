import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Trans } from '#trans';
import { isSolved, samePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import type { RoomState, RunState } from '../../../sdk/index.ts';
import { HOME_PATH } from '../../paths.ts';
import { TakeHosting } from '../../room/actions.tsx';
import { hostName, type RoomProps } from '../../room/room-signals.ts';
import { LinkBox } from '../../share/link-box.tsx';
import { roomLink } from '../../share/links.ts';
import { DEMOS, showDemo } from '../../solver/demos.ts';
import { momentsOf, type Outline } from '../../solver/outline.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Transport } from '../../ui/transport.tsx';
import { playbackRemote } from './remote.ts';
import { RunPickerButton } from './run-picker.tsx';

interface DeskProps extends RoomProps {
  readonly run: RunState;
  readonly outline: Outline;
  readonly move: bigint;
}

/** Beside a run: the host's controls, or who has them, and among friends who else is watching. */
export function RunDesk(props: DeskProps & { readonly children?: ComponentChildren }): VNode {
  const { live, run, children } = props;
  const { room } = live;
  const state = live.state.value;
  const isHost = live.isHost.value;
  // The teacher's own projector window takes a clicker's keys.
  const isRemote = room.playerId === undefined && room.token !== undefined;
  return (
    <div class="desk card stack">
      {children}
      {(isHost || isRemote) && <Controls {...props} keysOnly={isRemote} />}
      {!isHost && <Following {...props} />}
      {!state.class && <Audience state={state} />}
      {isHost && (
        <>
          <Demos live={live} run={run} />
          <div class="exits row">
            <RunPickerButton live={live} label={t`Change puzzle`} />
            <Button onPress={() => room.end()}>{state.class ? t`End the run` : t`Back to lobby`}</Button>
          </div>
        </>
      )}
    </div>
  );
}

function Controls({ live: { room }, run, outline, move, keysOnly }: DeskProps & { readonly keysOnly: boolean }): VNode {
  const remote = useMemo(() => playbackRemote(room), [room]);
  const wanted = remote.wanted.value;
  const { length } = outline.timeline;
  const shown = wanted.seek ?? move;
  const finishes = run.against?.map((rival) => BigInt(rival.length)) ?? [];
  const [moment = length] = [...momentsOf(outline), ...finishes]
    .filter((at) => at > shown)
    .sort((a, b) => Number(a - b));
  return (
    <Transport
      move={shown}
      length={length}
      playing={wanted.playing ?? run.playing}
      speed={wanted.speed ?? run.speed}
      jumps={[{ icon: 'flag', label: t`Next big moment`, key: 'M', to: moment }]}
      keysOnly={keysOnly}
      onChange={(change) => remote.change(change)}
    />
  );
}

function Following({ live, run, outline: { timeline }, move }: DeskProps): VNode {
  const [host, { speed }] = [hostName(live.state.value), run];
  const ending = (): string => (isSolved(run.puzzle, timeline.positionAt(move)) ? t`Solved` : t`Stopped`);
  const going = run.playing ? t({ message: 'Playing', context: 'playback' }) : t`Paused`;
  return (
    <>
      {!run.against && <progress aria-label={t`Progress`} max={Number(timeline.length)} value={Number(move)} />}
      <p class="note">
        {move === timeline.length ? ending() : going} ·{' '}
        {run.playing && `${plural(speed, { one: '# move/s', other: '# moves/s' })} · `}
        {host === undefined ? (
          t`the teacher has the controls`
        ) : (
          <Trans>
            <bdi translate={false}>{host}</bdi> has the controls
          </Trans>
        )}
      </p>
      <TakeHosting live={live} />
    </>
  );
}

function Audience({ state }: { readonly state: RoomState }): VNode {
  const seated = state.players.filter(({ kind, connected }) => kind === 'person' && connected);
  const watching = seated.length + (state.run?.viewers ?? 0);
  return (
    <div class="onlookers row spread">
      <p>
        <Icon name="eye" /> {plural(watching, { other: '# watching' })}
      </p>
      <LinkBox url={roomLink(state, 'watch')} label={t`Link to this run`} action={t`Share`} compact />
    </div>
  );
}

function Demos({ live: { room }, run }: RoomProps & { readonly run: RunState }): VNode {
  const others = DEMOS.filter(
    ({ puzzle, options }) => !samePuzzle(puzzle, run.puzzle) || !options?.against !== !run.against,
  );
  return (
    <fieldset class="demos row">
      <legend class="note">{t`Also worth seeing`}</legend>
      {others.map((demo) => (
        <Button key={demo.name} onPress={() => showDemo(room, demo)}>
          {demo.name}
        </Button>
      ))}
      {/* In a new tab, so that the room keeps its host. */}
      <a class="button" href={`${HOME_PATH}monks`} target="_blank" rel="noopener">
        {t`The monks`}
      </a>
    </fieldset>
  );
}
