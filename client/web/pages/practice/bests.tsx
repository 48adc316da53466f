import './bests.css';
import type { VNode } from 'preact';
import { count, formatTime } from '../../../../shared/format.ts';
import { formatKind, type Kind } from '../../share/puzzle-kind.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import type { Game } from './game.ts';
import { clearRecords, records, recordsLast } from './memory.ts';
import { AVERAGE_OF, averageOfFive, type Bests, bestsOf } from './records.ts';
import { StartButton } from './start-button.tsx';
import { describeFewest, describeKind } from './wording.ts';

const COLUMNS: readonly (readonly [name: string, read: (bests: Bests) => string])[] = [
  ['Best time', ({ timeMs }) => formatTime(timeMs)],
  ['Fewest moves', describeFewest],
  ['Average of five', describeAverage],
];

function describeAverage({ latest }: Bests): string {
  const average = averageOfFive(latest);
  return average === undefined ? `${AVERAGE_OF - latest.length} to go` : formatTime(average);
}

function whereKept(): string {
  return recordsLast.value
    ? 'Records live only in this browser.'
    : 'This browser will not store records, so new ones last only until you leave or reload.';
}

/** The records for one kind of puzzle, with the latest times as bars. */
export function BestsCard({ kind }: { readonly kind: Kind }): VNode {
  const bests = bestsOf(records.value, kind);
  const slowest = Math.max(1, ...(bests?.latest ?? []));
  return (
    <section class="bests card" aria-label="Your records for this puzzle">
      <Figures bests={bests} />
      {bests && (
        <ol aria-label="Latest times, oldest first">
          {bests.latest.map((time, index) => (
            <li key={index} class={time === bests.timeMs ? 'best' : undefined} style={{ '--share': time / slowest }}>
              {formatTime(time).replace(' s', '')}
            </li>
          ))}
        </ol>
      )}
      <p class="note">{whereKept()}</p>
    </section>
  );
}

export function AllBests({ game, onPick }: { readonly game: Game; onPick(kind: Kind): void }): VNode {
  const all = records.value;
  return (
    <>
      {all.length === 0 ? (
        <p>No records yet. Finish a tower or a new scramble to set one.</p>
      ) : (
        <ul class="all-bests">
          {all.map((bests) => (
            <li key={formatKind(bests.kind)} class="bests">
              <div class="row spread">
                <p>
                  <b>{describeKind(bests.kind)}</b>
                  <span class="note">
                    {count(bests.solves, 'solve')}
                    {bests.bestAverageMs !== undefined && `, best average ${formatTime(bests.bestAverageMs)}`}
                  </span>
                </p>
                <StartButton game={game} onPress={() => onPick(bests.kind)}>
                  Play<span class="unseen"> {describeKind(bests.kind)}</span>
                </StartButton>
              </div>
              <Figures bests={bests} />
            </li>
          ))}
        </ul>
      )}
      <p class="note">
        {whereKept()} Only games without undo, hints, the solver or a wrong-rod warning count. The average of five
        leaves out the fastest and slowest of your last five times.
      </p>
      {all.length > 0 && (
        <ConfirmButton question="Clear them all, for good?" onConfirm={clearRecords}>
          Clear records
        </ConfirmButton>
      )}
    </>
  );
}

function Figures({ bests }: { readonly bests: Bests | undefined }): VNode {
  return (
    <dl>
      {COLUMNS.map(([name, read]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{bests ? read(bests) : '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
