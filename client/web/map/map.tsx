import './map.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { type Position, type Puzzle, type Rule, towerOn } from '../../../shared/puzzle/puzzle.ts';
import { formulaTimeline } from '../../../shared/solver/timeline.ts';
import { measured } from '../ui/measured.ts';
import { useSize } from '../ui/use-size.ts';
import { Dots, MARGIN, MOST_WITHOUT_CROWD, type Walker } from './dots.ts';
import { cornersAround, everyPosition, HEIGHT, linesOf, type Point, pointOf } from './geometry.ts';

const VIEW = `${-MARGIN} ${-MARGIN} ${1 + 2 * MARGIN} ${HEIGHT + 2 * MARGIN}`;
/** With more, marks on the lines would only fill them in. */
const MOST_DISKS_MARKED = 4;
/** Nothing is lost between these frames but some of a dot's glide. */
const FRAME_MS = { few: 30, crowd: 120 };

const LEGENDS: Readonly<Record<Rule, string>> = {
  classic: t`Each line is a move.`,
  adjacent: t`The moves form one path.`,
  cyclic: t`Each line is a one-way move.`,
};

interface MapProps {
  /** One for which `hasMap` holds. It is read once, so give the map a new key with a new puzzle. */
  readonly puzzle: Puzzle;
  /** Marks the best route. */
  readonly route: boolean;
  /** Read at every render and, while `running`, as time passes. */
  walkers(): readonly Walker[];
  readonly running?: boolean;
  /** Shades the positions that differ from this one only in its smallest disks. */
  readonly shaded?: { readonly position: Position; readonly disks: number };
}

/** Every position of a small puzzle, and who stands where. It fills its box. */
export function PositionMap({ puzzle, route, walkers, running, shaded }: MapProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dots = useMemo(() => new Dots(puzzle.goal), []);
  const ground = useMemo(() => <Ground puzzle={puzzle} route={route} />, [route]);
  const { width } = useSize(canvas);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen || width === 0) return;
    pen.canvas.width = pen.canvas.clientWidth * devicePixelRatio;
    pen.canvas.height = pen.canvas.clientHeight * devicePixelRatio;
  }, [width]);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen || width === 0) return undefined;
    const frameMs = walkers().length > MOST_WITHOUT_CROWD ? FRAME_MS.crowd : FRAME_MS.few;
    let [drawn, drawnAt, gliding] = ['', performance.now() - frameMs, true];
    let frame = requestAnimationFrame(function draw(): void {
      const elapsedMs = performance.now() - drawnAt;
      if (elapsedMs >= frameMs) {
        const now = walkers();
        const key = now.map(({ moves }) => moves).join();
        if (gliding || key !== drawn) gliding = dots.draw(pen, now, elapsedMs);
        [drawn, drawnAt] = [key, drawnAt + elapsedMs];
      }
      if (running || gliding) frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  });

  const positions = 3 ** puzzle.disks;
  const label = puzzle.target
    ? t`A triangle of all ${positions} positions, with the goal marked`
    : t`A triangle of all ${positions} positions, with the goal at the top`;
  return (
    <figure class="map" ref={measured}>
      <div class="land" role="img" aria-label={label}>
        <svg viewBox={VIEW} aria-hidden="true">
          {shaded && <polygon points={cornersAround(shaded.position, shaded.disks, puzzle.goal).join(' ')} />}
          {ground}
        </svg>
        <canvas ref={canvas} />
      </div>
      <figcaption>
        {t`All ${positions} positions.`} {LEGENDS[puzzle.rule]}{' '}
        {route && <span class="route-key">{t`Best route`}</span>}
      </figcaption>
    </figure>
  );
}

function Ground({ puzzle, route }: Pick<MapProps, 'puzzle' | 'route'>): VNode {
  const { disks, goal, rule, target } = puzzle;
  const marked = disks <= MOST_DISKS_MARKED;
  const lines = linesOf(puzzle);
  const best = route ? formulaTimeline(puzzle, 'shortest') : undefined;
  const way = best ? Array.from({ length: Number(best.length) + 1 }, (_, move) => best.positionAt(move)) : [];
  const [startX, startY] = pointOf(puzzle.start, goal);
  const spots = (): string[] => everyPosition(disks).map((position) => `M${pointOf(position, goal)}h0`);
  return (
    <g style={{ '--step': Math.min(0.1, 1 / (2 ** disks - 1)) }}>
      {best && <polyline class="route" points={way.map((position) => pointOf(position, goal)).join(' ')} />}
      <path class="moves" d={lines.map(([from, to]) => `M${from}L${to}`).join('')} />
      {marked && rule === 'cyclic' && <path class="moves" d={lines.map(arrowhead).join('')} />}
      {marked && <path class="spots" d={spots().join('')} />}
      <circle class="start" cx={startX} cy={startY} r={0.02} />
      {[0, 1, 2].map((rod) => {
        const [x, y] = pointOf(towerOn(rod, disks), goal);
        const [dx, dy] = rod === goal ? [0.05, 0.005] : [x < 0.5 ? -0.045 : 0.045, -0.04];
        const isGoal = rod === goal && !target;
        // Browsers will not set text a twentieth of a pixel high, so it is set larger and scaled down.
        return (
          <text key={rod} class={isGoal ? 'goal' : ''} transform={`translate(${x + dx} ${y + dy}) scale(0.003)`}>
            {isGoal ? t`Goal: all on ${{ letter: formatRod(rod) }}` : formatRod(rod)}
          </text>
        );
      })}
      {target && <ShapeGoal at={pointOf(target, goal)} />}
    </g>
  );
}

function ShapeGoal({ at: [x, y] }: { readonly at: Point }): VNode {
  return (
    <g class="shape-goal" transform={`translate(${x} ${y}) scale(0.003)`}>
      <circle r={14} />
      <text y={-26}>{t`Goal`}</text>
    </g>
  );
}

function arrowhead([[fromX, fromY], [toX, toY]]: readonly [Point, Point]): string {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const size = Math.min(0.16, 0.02 / Math.hypot(dx, dy));
  const at = (along: number, across: number): Point => [
    fromX + dx * (0.5 + along * size) - dy * across * size,
    fromY + dy * (0.5 + along * size) + dx * across * size,
  ];
  return `M${at(-0.6, -0.8)}L${at(0.6, 0)}L${at(-0.6, 0.8)}`;
}
