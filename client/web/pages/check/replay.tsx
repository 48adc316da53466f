import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Trans } from '#trans';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import type { Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { type Fault, positionAfter } from '../../../../shared/solutions/judge/play.ts';
import type { Trial } from '../../../../shared/solutions/judge/trial.ts';
import type { Lines } from '../../../../shared/solutions/lines.ts';
import type { CheckResult } from '../../../../shared/solutions/result.ts';
import { stepAt } from '../../../../shared/solutions/steps.ts';
import { Board, type BoardProps } from '../../board/board.tsx';
import { flightMs, reducedMotion } from '../../board/motion.ts';
import { liftHeight } from '../../board/places.ts';
import { Transport } from '../../ui/transport.tsx';
import { type Opening, usePlayback } from '../../ui/use-playback.ts';
import { type Flag, Source } from './source.tsx';

interface ReplayProps {
  readonly name: string;
  readonly result: CheckResult;
  readonly lines: Lines;
  readonly puzzle: Puzzle;
  readonly trial: Trial;
}

/** How many moves are played on the way to a fault. More would keep the reader waiting for it. */
const RUN_UP = 3;
const SPEEDS = [2, 5, 30, 100, 1000, 10_000, 100_000];
const LONGEST_SHOW_S = 30;

export function Replay({ name, result, lines, puzzle, trial }: ReplayProps): VNode {
  const { steps, played, names } = trial;
  // The illegal move is the timeline's last, although the board never makes it.
  const length = result.firstIllegal ?? played.length;
  const reel = useMemo(() => ({ length: BigInt(length) }), [length]);
  const playback = usePlayback(reel, openingOf(result, length));
  const { playing, speed } = playback;
  const move = Number(playback.move);
  const fault = move > played.length ? played.fault : undefined;
  const isRenamed = names.slice(0, puzzle.rods).some((own, rod) => own.toUpperCase() !== formatRod(rod));
  const captions = names.map((name, rod) => {
    if (fault?.from === rod) return fault.to === rod ? t`from and to ${name}` : t`from ${name}`;
    if (fault?.to === rod) return t`to ${name}`;
    return isRenamed ? name : '';
  });
  const total = steps.to.length;
  const flagAt = (at: number | null | false, label: string, tone: Flag['tone']): Flag[] =>
    at ? [{ line: steps.line[at - 1] ?? 0, place: stepAt(steps, at - 1), label, tone }] : [];
  const flags = [
    ...flagAt(result.firstIllegal, t`Illegal`, 'illegal'),
    ...flagAt(result.firstDetour, t`First detour`, 'incomplete'),
    ...flagAt(result.verdict === 'incomplete' && length, t`Last move`, 'incomplete'),
  ];

  function seekLine(line: number): void {
    const index = steps.line.subarray(0, length).findLastIndex((first) => first <= line);
    playback.onChange({ playing: false, seek: BigInt(index + 1) });
  }
  return (
    <>
      <section class={fault ? 'stage at-fault' : 'stage'} aria-label={t`Replay`}>
        <p class="counter figures">
          <Trans>
            Move <b>{move}</b> of {total}
          </Trans>
          {fault && <span class="tag">{t`Not allowed`}</span>}
        </p>
        <Board
          puzzle={puzzle}
          position={positionAfter(played, Math.min(move, played.length))}
          moveMs={playing ? flightMs(speed) : undefined}
          captions={isRenamed || fault ? captions : undefined}
          {...(fault && pictureOf(fault, puzzle))}
        />
      </section>
      <Source
        name={name}
        lines={lines}
        current={move > 0 ? stepAt(steps, move - 1) : undefined}
        flags={flags}
        isRushing={playing && flightMs(speed) === 0}
        onPick={seekLine}
      />
      <Transport
        {...playback}
        jumps={
          result.firstDetour ? [{ icon: 'flag', label: t`First detour`, key: 'D', to: BigInt(result.firstDetour) }] : []
        }
      />
    </>
  );
}

function openingOf({ verdict }: CheckResult, length: number): Opening {
  const move = verdict === 'solved' ? 0 : Math.max(0, length - RUN_UP);
  const speed = SPEEDS.find((candidate) => (length - move) / candidate <= LONGEST_SHOW_S) ?? 1_000_000;
  const isStill = reducedMotion.matches;
  return { move: BigInt(isStill ? length : move), playing: !isStill, speed };
}

/** A disk that may not land hangs over its target. One that may not leave is picked out where it lies. */
function pictureOf(fault: Fault, { disks }: Puzzle): Partial<BoardProps> {
  const { reason, disk, to } = fault;
  if (disk === undefined || disk < 1 || disk > disks) return {};
  const isLifted = reason === 'larger-on-smaller' || reason === 'against-rule' || reason === 'same-rod';
  if (!isLifted) return { refused: fault, focus: [disk, disk] };
  return { refused: fault, held: { disk, draggedTo: { x: to, y: liftHeight(disks) } } };
}
