import '../../ui/sheet.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CSV_OPTIONS } from '../../../../shared/csv.ts';
import { count, formatNumber } from '../../../../shared/format.ts';
import type { TypedOptions } from '../../../../shared/solutions/options.ts';
import { type CheckResult, VERDICTS, type Verdict } from '../../../../shared/solutions/result.ts';
import { CSV_HEADINGS, csvRow } from '../../../../shared/solutions/table.ts';
import { Button } from '../../ui/button.tsx';
import { downloadCsv } from '../../ui/download.ts';
import { toast } from '../../ui/messages.tsx';
import { useAnnouncement } from '../../ui/use-announcement.ts';
import { AssumptionsButton } from './assumptions.tsx';
import { type Submission, startChecking } from './checking.ts';
import { FileButton } from './intake.tsx';
import { summaryOf, VERDICT_NAMES } from './wording.ts';

/** Where the reader is in the table, to come back to from one of its files. */
export interface TablePlace {
  readonly verdict?: Verdict;
  readonly visitedId?: number;
}

interface ClassTableProps {
  readonly submissions: readonly Submission[];
  readonly common: TypedOptions;
  /** Filled in here, and kept by the page while one file is open. */
  readonly results: WeakMap<Submission, CheckResult>;
  readonly place: TablePlace;
  onFilter(verdict: Verdict | undefined): void;
  onCommon(options: TypedOptions): void;
  onFiles(files: readonly File[]): void;
  onOpen(id: number): void;
}

/** Results come faster than a long table can be drawn. */
const REDRAW_MS = 150;

export function ClassTable(props: ClassTableProps): VNode {
  const { submissions, common, results, place, onFilter, onCommon, onFiles, onOpen } = props;
  const [, setRedraws] = useState(0);
  useEffect(() => {
    const unchecked = submissions.filter((submission) => !results.has(submission));
    if (unchecked.length === 0) return undefined;
    let isDue = false;
    return startChecking(unchecked, common, false, (submission, { result }) => {
      results.set(submission, result);
      if (isDue) return;
      isDue = true;
      setTimeout(() => {
        isDue = false;
        setRedraws((redraws) => redraws + 1);
      }, REDRAW_MS);
    });
  }, [submissions, results]);

  const checked = submissions.flatMap((submission) => {
    const result = results.get(submission);
    return result ? [{ ...result, file: submission.name }] : [];
  });
  const tally = (verdict: Verdict): number => checked.filter((result) => result.verdict === verdict).length;
  const isDone = checked.length === submissions.length;
  const only = place.verdict && tally(place.verdict) > 0 ? place.verdict : undefined;
  const outcome = isDone && `${tally('solved')} of ${count(submissions.length, 'file')} solved`;
  useAnnouncement(outcome);
  async function download(): Promise<void> {
    if (!isDone) return toast('Some files are still being checked.');
    const { stringify } = await import('csv-stringify/browser/esm/sync');
    downloadCsv('hanoi-check.csv', stringify([[...CSV_HEADINGS], ...checked.map(csvRow)], CSV_OPTIONS));
  }

  return (
    <div class="check-class fitted stack">
      <div class="row spread">
        <div>
          <h1>{outcome || `Checking ${checked.length + 1} of ${submissions.length}…`}</h1>
          <p class="note">{describePuzzle(common)}</p>
        </div>
        <div class="row tools">
          <AssumptionsButton options={common} onChange={onCommon} />
          <FileButton label="Add files" onFiles={onFiles} />
          <Button look="primary" onPress={download}>
            Download CSV
          </Button>
        </div>
      </div>
      <div class="row tools">
        {VERDICTS.filter(tally).map((verdict) => (
          <Button
            key={verdict}
            look={`tally ${verdict}`}
            pressed={only === verdict}
            onPress={() => onFilter(only === verdict ? undefined : verdict)}
          >
            <b>{tally(verdict)}</b> {VERDICT_NAMES[verdict]}
          </Button>
        ))}
      </div>
      <section class="card sheet" aria-label="The result of each file">
        <table>
          <thead>
            <tr>
              {['File', 'Verdict', 'Disks', 'Moves', 'Details'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {submissions.map((submission) => {
              const result = results.get(submission);
              return (
                (!only || result?.verdict === only) && (
                  <Row
                    key={submission.id}
                    name={submission.name}
                    result={result}
                    isVisited={submission.id === place.visitedId}
                    onOpen={() => onOpen(submission.id)}
                  />
                )
              );
            })}
          </tbody>
        </table>
      </section>
    </div>
  );
}

interface RowProps {
  readonly name: string;
  readonly result?: CheckResult;
  readonly isVisited: boolean;
  onOpen(): void;
}

function Row({ name, result, isVisited, onOpen }: RowProps): VNode {
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isVisited) opener.current?.focus();
  }, []);
  return (
    <tr class={result?.verdict}>
      <th scope="row">
        <button ref={opener} type="button" onClick={onOpen}>
          <bdi>{name}</bdi>
        </button>
      </th>
      <td>
        <span class="tag">{result ? VERDICT_NAMES[result.verdict] : 'Waiting'}</span>
      </td>
      <td>{result?.disks}</td>
      <td>{result?.moves && formatNumber(result.moves)}</td>
      <td class="details">{result && summaryOf(result)}</td>
    </tr>
  );
}

function describePuzzle({ disks, rods, rule, start, goal }: TypedOptions): string {
  return [
    disks ? `${disks} disks` : 'Disks as each file shows',
    rods && `${rods} rods`,
    rule && `${rule} rule`,
    start && `from rod ${start}`,
    goal ? `ending on rod ${goal}` : 'ending on any other rod',
  ]
    .filter(Boolean)
    .join(', ');
}
