import './relay.css';
import './desk.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerState } from '../../../sdk/index.ts';
import { describeJob } from '../../choice/choices.ts';
import { formatList } from '../../language/format.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useSampled } from '../../ui/use-sampled.ts';
import { People } from './people.tsx';
import { describeNext, describeProgress, holderOf, questionFor, type Team, teamsOf } from './team.ts';
import { TeamBoard } from './team-board.tsx';
import { Tower } from './wall.tsx';

/** Before the call passes on by itself, so that there is time to walk over. */
const SLOW_MS = 20_000;
/** One slip is usually mended by its question. */
const WRONG_CHOICES = 2;
/** Up to this many fit in a glance, and keep their places. */
const GLANCEABLE = 12;

/** Where each team is and who needs help. Pressing a team lets the teacher play its call. */
export function Teams({ live }: RoomProps): VNode | null {
  const { relay, players, paused } = live.state.value;
  const [openIndex, setOpenIndex] = useState<number>();
  const second = useSampled(() => Math.floor(live.room.roomNow() / 1000), !relay?.over);
  if (!relay) return null;
  const pupils = new Map(players.map((player) => [player.id, player]));
  const nameOf = (id: string): string | undefined => pupils.get(id)?.realName ?? pupils.get(id)?.name;
  const teams = teamsOf(relay).map((team) => ({ team, need: needOf(team, pupils, second * 1000) }));
  const open = teams[openIndex ?? -1]?.team;
  if (teams.length > GLANCEABLE) teams.sort((a, b) => Number(!a.need) - Number(!b.need));
  return (
    <>
      <ul class="relay-desk" aria-label={t`Teams`}>
        {teams.map(({ team, need }) => (
          <li key={team.index}>
            <button
              type="button"
              class={`relay-card${need ? ' needy' : team.finished ? ' done' : ''}`}
              style={{ '--progress': team.moves / team.par }}
              aria-haspopup="dialog"
              onClick={() => setOpenIndex(team.index)}
            >
              <b>{team.name}</b> <span class="note">{describeProgress(team)}</span>
              <Tower team={team} moveMs={0} />{' '}
              <bdi translate={false}>{team.call && (nameOf(team.call.playerId) ?? holderOf(team.call))}</bdi>{' '}
              <span class="need">{need}</span>
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <Dialog heading={open.name} onClose={() => setOpenIndex(undefined)}>
          {() => (
            <div class="relay-help stack">
              <p>
                <b>
                  {open.call
                    ? describeJob(open.call)
                    : open.finished || relay.over
                      ? describeProgress(open)
                      : describeNext(open)}
                </b>
              </p>
              <TeamBoard live={live} team={open} playable={!paused}>
                {paused ? (
                  <p>{t`Resume to play this call.`}</p>
                ) : (
                  open.call && open.trouble && <p class="helping">{questionFor(open.trouble.last, open.call)}</p>
                )}
              </TeamBoard>
              <People team={open} />
              {relay.teams.length > 1 && (
                <p class="note" translate={false}>
                  {formatList(open.members?.flatMap((id) => nameOf(id) ?? []) ?? [], 'commas')}
                </p>
              )}
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

function needOf(team: Team, pupils: ReadonlyMap<string, PlayerState>, now: number): string | undefined {
  const { call, trouble, since, members = [] } = team;
  if (!call) return undefined;
  if (!members.some((id) => pupils.get(id)?.connected)) return t`No one is here`;
  const count = trouble?.count ?? 0;
  if (count >= WRONG_CHOICES) return t`Needs help: ${plural(count, { one: '# try', other: '# tries' })}`;
  return now - since >= SLOW_MS ? t`Needs help: idle` : undefined;
}
