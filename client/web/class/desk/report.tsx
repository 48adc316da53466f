import '../../ui/sheet.css';
import './report.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { count, formatNumber, formatTime } from '../../../../shared/format.ts';
import type { Report, ReportResult } from '../../../sdk/index.ts';
import { replayPath } from '../../paths.ts';
import { DownloadResults } from '../../room/download-results.tsx';
import { noteRounds } from '../../room/memory.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeSize } from '../../room/wording.ts';
import { Button } from '../../ui/button.tsx';
import { explain } from '../../ui/messages.tsx';
import { Loading } from '../../ui/notice.tsx';

export function ReportPage({ live }: RoomProps): VNode {
  const { room } = live;
  const { activityNumber, round, run } = live.state.value;
  const [loaded, setLoaded] = useState<{ readonly report?: Report; readonly problem?: string }>({});
  const load = (): Promise<void> =>
    room.report().then(
      (report) => {
        noteRounds(
          room.code,
          report.rounds.map(({ id }) => id),
        );
        setLoaded({ report });
      },
      (error: unknown) => setLoaded({ problem: explain(error) }),
    );
  useEffect(() => void load(), [activityNumber, round?.stage, run?.vote?.answer !== undefined]);

  const { report, problem } = loaded;
  return (
    <section class="report stack">
      <div class="row spread">
        <h1>Report</h1>
        <div class="row">
          <Button onPress={load}>Refresh</Button>
          <DownloadResults room={room} look="primary" />
        </div>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {report ? (
        <ReportTable report={report} openId={round?.stage === 'results' ? undefined : round?.id} />
      ) : (
        !problem && <Loading />
      )}
    </section>
  );
}

function ReportTable({
  report: { players, rounds, votes },
  openId,
}: {
  readonly report: Report;
  readonly openId: string | undefined;
}): VNode {
  if (players.length === 0)
    return <p class="soft">No one has joined yet. Each pupil's rounds and votes will be here.</p>;
  const byName = players.toSorted((a, b) =>
    (a.realName ?? a.name).localeCompare(b.realName ?? b.name, undefined, { numeric: true }),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long table must scroll by keyboard too
    <section class="card sheet" aria-label="Results of each pupil" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Pupil</th>
            <th scope="col">
              Votes right <small>of {votes} asked</small>
            </th>
            {rounds.map(({ id, number, activity, puzzle, par }) => (
              <th key={id} scope="col">
                {number}. {activity === 'race' ? 'Race' : 'Explore'}{' '}
                {id !== openId && (
                  <a href={replayPath(id)} target="_blank" rel="noreferrer" aria-label={`Replay round ${number}`}>
                    Replay
                  </a>
                )}
                <small>
                  {describeSize(puzzle)}, best {formatNumber(par)}
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byName.map(({ id, name, realName, gone, votesRight, votesCast }) => (
            <tr key={id}>
              <th scope="row">
                <bdi>{realName ?? name}</bdi> {gone && <span class="tag">{gone}</span>}
                {realName && (
                  <small>
                    <bdi>{name}</bdi>
                  </small>
                )}
              </th>
              <td>
                {votesRight} <small>{votesCast} answered</small>
              </td>
              {rounds.map((round) => (
                <Cell key={round.id} result={round.results[id]} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ result }: { readonly result: ReportResult | undefined }): VNode {
  if (!result) return <td class="soft">Absent</td>;
  const { outcome, timeMs, moves, movesLeft, wasted } = result;
  const finished = outcome === 'finished';
  const standing = finished
    ? timeMs === undefined
      ? 'Solved'
      : formatTime(timeMs)
    : `${outcome === 'gave-up' ? 'Gave up' : 'Unfinished'}, ${formatNumber(movesLeft)} left`;
  return (
    <td class={finished ? (wasted === 0 ? 'perfect' : undefined) : 'unfinished'}>
      {standing}{' '}
      <small>
        {count(moves, 'move')}, {formatNumber(wasted)} wasted
      </small>
    </td>
  );
}
