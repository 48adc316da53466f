import type { VNode } from 'preact';
import { count, formatNumber, formatTime, ordinal } from '../../../../../shared/format.ts';
import type { Report, ReportResult } from '../../../../sdk/index.ts';
import { replayPath } from '../../../paths.ts';
import { describeSize } from '../../../room/wording.ts';

interface ReportTableProps {
  readonly report: Report;
  /** The round under way, which has no replay yet. */
  readonly openId?: string;
}

export function ReportTable({ report: { players, rounds, votes }, openId }: ReportTableProps): VNode {
  const byName = players.toSorted((a, b) =>
    (a.realName ?? a.name).localeCompare(b.realName ?? b.name, undefined, { numeric: true }),
  );
  return (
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
  );
}

function Cell({ result }: { readonly result: ReportResult | undefined }): VNode {
  if (!result) return <td class="soft">Absent</td>;
  const { outcome, moves, wasted, tries, allMoves } = result;
  return (
    <td class={outcome !== 'finished' ? 'unfinished' : wasted === 0 ? 'perfect' : undefined}>
      {describeResult(result)}{' '}
      <small>
        {count(moves, 'move')}, {formatNumber(wasted)} wasted
      </small>{' '}
      {tries > 1 && (
        <small>
          {formatNumber(tries)} tries, {count(allMoves, 'move')} in all
        </small>
      )}
    </td>
  );
}

function describeResult({ outcome, rank, timeMs, movesLeft }: ReportResult): string {
  if (outcome !== 'finished')
    return `${outcome === 'gave-up' ? 'Gave up' : 'Unfinished'}, ${formatNumber(movesLeft)} left`;
  if (timeMs === undefined) return 'Solved';
  return rank === undefined ? formatTime(timeMs) : `${ordinal(rank)}, ${formatTime(timeMs)}`;
}
