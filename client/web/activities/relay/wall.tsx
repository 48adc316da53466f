import './relay.css';
import './wall.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { leaderOf } from '../../../../shared/view/relay.ts';
import { Board } from '../../board/board.tsx';
import { describeJob } from '../../choice/choices.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { formatPlace } from '../../room/seat-wording.ts';
import { sentences, useAnnouncement } from '../../ui/use-announcement.ts';
import { useSize } from '../../ui/use-size.ts';
import { People } from './people.tsx';
import { describeNext, describeProgress, holderOf, type Team, teamsOf } from './team.ts';
import { Ending, Tree } from './tree.tsx';

/** The least card that has room for each of these, in rem. */
const DETAILS = [
  { name: 'beside', least: { width: 30, height: 9 } },
  { name: 'stack', least: { width: 11, height: 12.5 } },
  { name: 'names', least: { width: 8.5, height: 10 } },
  { name: 'holder', least: { width: 7.5, height: 7 } },
] as const;
const CARD_SHAPE = 1.15;

/** For the projector and the watch link. It draws no wrong choice, so no one's is shown with their name. */
export function Wall({ live }: RoomProps): VNode | null {
  const { relay } = live.state.value;
  const teams = relay ? teamsOf(relay) : [];
  const leader = teams[leaderOf(teams)];
  const ending =
    relay?.over &&
    (!leader?.rank
      ? t`The relay is over`
      : teams.length > 1
        ? t`${{ name: leader.name }} was first!`
        : t`You did it together!`);
  useAnnouncement(ending && sentences(ending));
  if (!leader) return null;
  if (ending) return <Ending team={leader} heading={ending} />;
  return teams.length === 1 ? <OneTeam team={leader} /> : <ManyTeams teams={teams} />;
}

function OneTeam({ team }: { readonly team: Team }): VNode {
  const { call, puzzle, position } = team;
  return (
    <div class="relay-one">
      <header>
        <h1>{call ? t`${{ name: holderOf(call) }}: ${{ job: describeJob(call) }}` : describeNext(team)}</h1>
      </header>
      <div class="arena">
        <Board
          key={team.tower}
          puzzle={{ ...puzzle, goal: call?.to ?? puzzle.goal }}
          position={position}
          focus={call && [1, call.disks]}
          moveMs={450}
        />
      </div>
      <section class="card relay-team">
        <p class="row spread note">
          <b>{t`Call stack`}</b> {describeProgress(team)}
        </p>
        <People team={team} />
      </section>
      <Tree team={team} />
    </div>
  );
}

/** Every team at once, each with as much as its card has room for. */
function ManyTeams({ teams }: { readonly teams: readonly Team[] }): VNode {
  const box = useRef<HTMLUListElement>(null);
  const size = useSize(box);
  const grids = teams.map((_, index) => {
    const columns = index + 1;
    return { columns, width: size.width / columns, height: size.height / Math.ceil(teams.length / columns) };
  });
  const roomIn = ({ width, height }: typeof size): number => Math.min(width / CARD_SHAPE, height);
  const card = grids.reduce((best, grid) => (roomIn(grid) > roomIn(best) ? grid : best));
  const fits = (least: typeof size): boolean => card.width >= least.width && card.height >= least.height;
  const detail = DETAILS.find(({ least }) => fits(least))?.name ?? 'tower';
  const [finished, total] = [teams.filter((team) => team.finished).length, teams.length];
  return (
    <div class="relay-many">
      <header>
        <h1>{finished > 0 ? t`${finished} of ${total} teams have finished` : t`Move one disk, or ask a teammate`}</h1>
      </header>
      <ul ref={box} data-detail={detail} style={{ '--columns': card.columns }}>
        {teams.map((team) => (
          <li
            key={team.index}
            class={team.finished ? 'relay-card done' : 'relay-card'}
            style={{ '--progress': team.moves / team.par }}
          >
            <p>
              <b>{detail === 'tower' ? team.index + 1 : team.name}</b>
              {team.rank && <b class="tag good">{formatPlace(team.rank)}</b>}
            </p>
            <Tower team={team} moveMs={detail === 'beside' || detail === 'stack' ? 450 : 0} />
            {detail !== 'tower' && <People team={team} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Tower({ team, moveMs }: { readonly team: Team; readonly moveMs: number }): VNode {
  const { tower, puzzle, position, call } = team;
  return (
    <Board key={tower} puzzle={puzzle} position={position} focus={call && [1, call.disks]} moveMs={moveMs} thumbnail />
  );
}
