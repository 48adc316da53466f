import './relay.css';
import './phone.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { RelayState } from '../../../../shared/view/relay.ts';
import { describeJob } from '../../choice/choices.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { formatPlace } from '../../room/seat-wording.ts';
import { Button } from '../../ui/button.tsx';
import { playSound } from '../../ui/sounds.ts';
import { sentences, useAnnouncement } from '../../ui/use-announcement.ts';
import { People } from './people.tsx';
import { describeNext, describeProgress, holderOf, questionFor, type Team, teamsOf } from './team.ts';
import { TeamBoard } from './team-board.tsx';
import { Ending } from './tree.tsx';
import { Wall } from './wall.tsx';

const BUZZ_MS = 120;

/** A player's own screen. Someone in no team sees the wall. */
export function Phone({ live }: RoomProps): VNode | null {
  const { relay } = live.state.value;
  if (!relay) return null;
  const team = teamsOf(relay).find(({ index }) => index === relay.team);
  return (
    <>
      {team ? <InTeam live={live} relay={relay} team={team} /> : <Wall live={live} />}
      {live.me.value?.watching && !relay.over && (
        <Button look="primary" onPress={() => live.room.setWatching(false)}>
          {t`Take part again`}
        </Button>
      )}
    </>
  );
}

interface TeamProps {
  readonly relay: RelayState;
  readonly team: Team;
  readonly news?: string;
}

function InTeam({ live, relay, team }: RoomProps & TeamProps): VNode {
  const Part = team.finished || relay.over ? Finished : Playing;
  return <Part live={live} relay={relay} team={team} news={useNews(team, live.room.playerId)} />;
}

function Playing({ live, relay, team, news }: RoomProps & TeamProps): VNode {
  const myId = live.room.playerId;
  const { call, turn, trouble } = team;
  const isMine = call !== undefined && call.playerId === myId;
  const [heading, detail] = wordPart(team, myId);
  useAnnouncement(
    sentences(...[news, isMine && t`Your turn`, heading, detail].filter((part) => typeof part === 'string')),
  );
  useEffect(() => {
    if (!isMine) return;
    playSound('go');
    navigator.vibrate?.(BUZZ_MS);
  }, [isMine]);
  const question = call && trouble && questionFor(trouble.last, call);
  return (
    <div class={isMine ? 'relay-phone awake' : 'relay-phone'}>
      <header>
        <h1>{heading}</h1>
        <p>{detail}</p>
      </header>
      <TeamBoard live={live} team={team} playable={isMine}>
        {question ? (
          <p key={turn} class="helping">
            {isMine ? question : t`Their question: ${question}`}
          </p>
        ) : (
          news && <strong>{news}</strong>
        )}
      </TeamBoard>
      <section class="relay-team" style={{ '--depth': Math.min(team.puzzle.disks, 4) }}>
        <p class="row spread note">
          <b>{relay.teams.length > 1 ? team.name : t`Call stack`}</b> {describeProgress(team)}
        </p>
        <People team={team} myId={myId} />
      </section>
    </div>
  );
}

/** The player's part just now, as a heading and a line under it. */
function wordPart(team: Team, myId: string | undefined): [heading: string, detail: string] {
  const { stack, call } = team;
  if (!call) return [describeNext(team), t`Get ready.`];
  const depth = stack.findLastIndex(({ playerId }) => playerId === myId);
  const [own, helper, asker] = [stack[depth], stack[depth + 1], stack[depth - 1]];
  if (!own) return [t`${{ name: holderOf(call) }}’s turn`, sentences(describeJob(call))];
  const waiter = asker && asker.playerId !== myId && t`${{ name: holderOf(asker) }} is waiting for you.`;
  const afterwards = own.done === 1 ? t`Your turn comes back when they are done.` : t`Your job ends when theirs does.`;
  if (helper) return [t`Waiting for ${{ name: holderOf(helper) }}`, waiter || afterwards];
  const stage = [
    waiter || (asker ? t`You asked yourself for this one.` : t`The whole tower is your job.`),
    t`Your call has returned: the way is clear.`,
    t`Your own disk is home. What is left?`,
  ];
  return [describeJob(own), stage[own.done] ?? ''];
}

/** What has just become of the player's call. It lasts until they have something else to do. */
function useNews(team: Team, myId: string | undefined): string | undefined {
  const last = useRef<{ readonly team: Team; readonly news?: string }>({ team });
  return useMemo(() => {
    const { team: before, news: old } = last.current;
    const isIdle = team.tower === before.tower && !team.stack.some(({ playerId }) => playerId === myId);
    const news = newsOf(before, team, myId) ?? (isIdle ? old : undefined);
    last.current = { team, news };
    return news;
  }, [team.turn, team.call?.playerId]);
}

function newsOf(before: Team, { stack, turn, call }: Team, myId: string | undefined): string | undefined {
  if (before.call && before.call.playerId === myId && call && turn === before.turn && call.playerId !== myId) {
    return t`Your call has passed to ${{ name: holderOf(call) }}.`;
  }
  const returned = before.stack.slice(stack.length).findLast(({ playerId }) => playerId === myId);
  if (!returned) return undefined;
  return returned.disks === 1 ? t`You were the base case: one disk needs no help.` : t`Your job is done!`;
}

function Finished({ relay, team, news }: TeamProps): VNode {
  const { rank, name } = team;
  const heading = !rank
    ? t`The relay is over`
    : relay.teams.length > 1
      ? t`${name} finished ${{ place: formatPlace(rank) }}!`
      : t`You did it together!`;
  useAnnouncement(news ? sentences(news, heading) : sentences(heading));
  useEffect(() => {
    if (rank) playSound('finish');
  }, []);
  return <Ending team={team} heading={heading} news={news} />;
}
