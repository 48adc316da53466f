import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Trans } from '#trans';
import type { Report, ReportResult } from '../../../../sdk/index.ts';
import { formatTime, LANGUAGE } from '../../../language/format.ts';
import { replayPath } from '../../../paths.ts';
import { formatPlace } from '../../../room/seat-wording.ts';
import { describeSize } from '../../../room/wording.ts';

interface ReportTableProps {
  readonly report: Report;
  /** The round under way, which has no replay yet. */
  readonly openId?: string;
}

export function ReportTable({ report: { players, rounds, votes }, openId }: ReportTableProps): VNode {
  const byName = players.toSorted((a, b) =>
    (a.realName ?? a.name).localeCompare(b.realName ?? b.name, LANGUAGE, { numeric: true }),
  );
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t`Pupil`}</th>
          <th scope="col">
            <Trans>
              Votes right <small>of {votes} asked</small>
            </Trans>
          </th>
          {rounds.map(({ id, number, activity, puzzle, par }) => (
            <th key={id} scope="col">
              {number}. {activity === 'race' ? t`Race` : t`Explore`}{' '}
              {id !== openId && (
                <a href={replayPath(id)} target="_blank" rel="noreferrer" aria-label={t`Replay round ${number}`}>
                  {t`Replay`}
                </a>
              )}
              <small>{t`${{ size: describeSize(puzzle) }}, best ${par}`}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {byName.map(({ id, name, realName, gone, votesRight, votesCast }) => (
          <tr key={id}>
            <th scope="row">
              <bdi translate={false}>{realName ?? name}</bdi>{' '}
              {gone && (
                <span class="tag">
                  {gone === 'left' ? t({ message: 'left', context: 'has left the room' }) : t`removed`}
                </span>
              )}
              {realName && (
                <small>
                  <bdi translate={false}>{name}</bdi>
                </small>
              )}
            </th>
            <td>
              {votesRight} <small>{t`${votesCast} answered`}</small>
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
  if (!result) return <td class="soft">{t`Absent`}</td>;
  const { outcome, moves, wasted, tries, allMoves } = result;
  return (
    <td class={outcome !== 'finished' ? 'unfinished' : wasted === 0 ? 'perfect' : undefined}>
      {describeResult(result)}{' '}
      <small>{t`${plural(moves, { one: '# move', other: '# moves' })}, ${wasted} wasted`}</small>{' '}
      {tries > 1 && <small>{t`${tries} tries, ${plural(allMoves, { one: '# move', other: '# moves' })} in all`}</small>}
    </td>
  );
}

function describeResult({ outcome, rank, timeMs, movesLeft: left }: ReportResult): string {
  if (outcome !== 'finished') return outcome === 'gave-up' ? t`Gave up, ${left} left` : t`Unfinished, ${left} left`;
  if (timeMs === undefined) return t`Solved`;
  return rank === undefined ? formatTime(timeMs) : `${formatPlace(rank)}, ${formatTime(timeMs)}`;
}
