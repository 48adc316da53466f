// An assignment among friends. The web app sets one task, and a program may set several.
import './challenge.css';
import { t } from '@lingui/core/macro';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { makePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import type { TaskWork } from '../../../../shared/view/assignment.ts';
import type { PlayerState, RoomState, TaskState } from '../../../sdk/index.ts';
import { Board } from '../../board/board.tsx';
import { FreePlay } from '../../board/free-play.tsx';
import { formatTime } from '../../language/format.ts';
import { cheer } from '../../match/cheer.ts';
import { MatchLayout } from '../../match/layout.tsx';
import { replayPath, roomPath } from '../../paths.ts';
import { JoinLink } from '../../room/actions.tsx';
import { rememberName } from '../../room/memory.ts';
import { NameField } from '../../room/name-field.tsx';
import { nameInText } from '../../room/player.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { formatPlace } from '../../room/seat-wording.ts';
import { countMoves, WIN_BY } from '../../room/wording.ts';
import { LinkBox } from '../../share/link-box.tsx';
import { roomLink } from '../../share/links.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { attempt } from '../../ui/messages.tsx';
import { sentences, useAnnouncement } from '../../ui/use-announcement.ts';
import { useTask } from '../../ui/use-task.ts';
import { Race } from '../race/race.tsx';
import { LastingNote } from './lasting-note.tsx';
import { Markers } from './markers.tsx';
import { openChallenge } from './new-challenge.ts';
import { Table } from './table.tsx';
import { TaskList } from './tasks.tsx';
import { describeClosing, describeTask } from './wording.ts';
import { assignmentOf, type OpenTry, useIsClosed, useOpenTry } from './work.ts';

const WARM_UP = makePuzzle({ disks: 3 });

const canPlay = (work: TaskWork | null | undefined): boolean => !work || work.open === true;

export function Challenge({ live }: RoomProps): VNode {
  const own = useOpenTry(live);
  const round = useComputed(() => live.state.value.round).value;
  useEffect(() => {
    const { tasks } = assignmentOf(live.room.state);
    const [first, second] = tasks[live.me.peek()?.work?.current ?? 0]?.table ?? [];
    if (own.isShown && round?.finished && second && first?.playerId === live.room.playerId) cheer();
  }, [round?.finished]);
  if (!own.isShown || !round) return <Overview live={live} own={own} />;
  return <Race live={live} track={<Markers live={live} round={round} />} exit={null} />;
}

function Overview({ live, own }: RoomProps & { readonly own: OpenTry }): VNode | null {
  const { room } = live;
  const [state, me, isHost] = [live.state.value, live.me.value, live.isHost.value];
  const assignment = assignmentOf(state);
  const { tasks, closesAt } = assignment;
  const isClosed = useIsClosed(live);
  const next = me && !isClosed ? tasks.findIndex((_, index) => canPlay(me.work?.tasks[index])) : -1;
  const index = me?.work?.current ?? 0;
  const [task, work] = [tasks[index], me?.work?.tasks[index]];
  const [heading, detail] = task ? describeStanding(state, me, task, work) : ['', ''];
  useAnnouncement(sentences(heading, detail));
  if (!task) return null;

  const header = (
    <>
      <h1>{heading}</h1>
      <p class="soft">{detail}</p>
      {closesAt !== undefined && <p>{describeClosing(closesAt, isClosed)}</p>}
    </>
  );
  const first =
    tasks.length > 1 ? (
      <TaskList
        assignment={assignment}
        work={me?.work}
        canBegin={(each) => next >= 0 && canPlay(each)}
        onBegin={own.begin}
      />
    ) : next < 0 ? (
      state.round && (
        <div class="challenge-board">
          <Board puzzle={state.round.puzzle} position={state.round.puzzle.start} />
        </div>
      )
    ) : (
      <section class="challenge-board" aria-label={t`Warm-up board`}>
        <FreePlay puzzle={WARM_UP} lead={t`Warm up:`} />
      </section>
    );
  const rename = (name: string): Promise<void> => room.rename(name).then(() => rememberName(name));
  const second = (
    <>
      {me && <NameField player={me} label={t`Your name`} onRename={rename} />}
      <Table task={task} myId={room.playerId} most={next >= 0 ? 3 : undefined} />
      {(isHost || work) && !isClosed && <LastingNote />}
      {isHost && next < 0 && (
        <ConfirmButton look="quiet" question={t`End it for everyone?`} onConfirm={() => attempt(room.toLobby())}>
          {t`End the challenge`}
        </ConfirmButton>
      )}
    </>
  );
  const actions =
    next >= 0 ? (
      <Button look="big primary" onPress={() => own.begin(next)}>
        {me?.work?.tasks[next] ? t`Continue` : t`Start my try`}
      </Button>
    ) : (
      <Afterwards live={live} replayId={work?.replayId} sends={!isClosed} />
    );
  return <MatchLayout header={header} first={first} second={second} actions={actions} />;
}

type AfterwardsProps = RoomProps & { readonly replayId: string | undefined; readonly sends: boolean };

function Afterwards({ live, replayId, sends }: AfterwardsProps): VNode {
  const { route } = useLocation();
  const { signal, run } = useTask();
  const { playerId, state } = live.room;
  if (playerId === undefined) return <JoinLink live={live} />;
  const isSender = playerId === state.creatorId;
  const another = (): Promise<void> => run(async () => route(roomPath(await openChallenge(signal), 'play')));
  return (
    <>
      {sends && (
        <div class={isSender ? 'challenge-link foremost' : 'challenge-link'}>
          <LinkBox
            url={roomLink(state, 'play')}
            label={t`Invitation link`}
            action={isSender ? t`Send the challenge` : t`Pass it on`}
            look={isSender ? 'big primary' : ''}
            compact
          />
        </div>
      )}
      {replayId && (
        <a class="button" href={`${replayPath(replayId)}?racer=${playerId}`}>
          {t`Review`}
        </a>
      )}
      <Button look={isSender ? '' : 'big primary'} onPress={another}>
        {isSender ? t`New challenge` : t`Challenge back`}
      </Button>
    </>
  );
}

function describeStanding(
  { players, creatorId }: RoomState,
  me: PlayerState | undefined,
  task: TaskState,
  work: TaskWork | null | undefined,
): [heading: string, detail: string] {
  if (work?.best) {
    const [time, moves, solved] = [formatTime(work.best.timeMs), countMoves(work.best.moves), task.tally?.solved ?? 1];
    const result = t`You finished in ${time}, with ${moves}.`;
    if (solved === 1) return [t`Now see who can beat it`, result];
    const rank = task.table?.find(({ playerId }) => playerId === me?.id)?.rank;
    if (rank === undefined) return [t`Solved!`, result];
    return [rank === 1 ? t`You lead` : t`${{ place: formatPlace(rank) }} of ${{ seated: solved }}`, result];
  }
  if (work && !work.open) {
    const next = task.table?.length
      ? t`You can see how the others did it, or try a fresh scramble.`
      : t`No one has solved this one yet.`;
    return [t`You gave up`, next];
  }
  const sender = players.find(({ id }) => id === creatorId);
  const terms = sentences(describeTask(task), WIN_BY[task.winBy]);
  if (!me) return [t`Challenge`, terms];
  const detail = `${terms} ${t`You get one try, and the clock starts as you see it.`}`;
  if (me === sender) return [t`Play first, then send it`, detail];
  return [sender ? t`${{ name: nameInText(sender) }} challenges you` : t`Challenge`, detail];
}
