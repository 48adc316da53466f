// The moving part of the map. It is a canvas, because a hundred dots and trails change in every frame.

import type { Position } from '../../../shared/puzzle/puzzle.ts';
import { reducedMotion } from '../board/motion.ts';
import { colourOf } from './colour.ts';
import { type Point, pointOf } from './geometry.ts';

/** Someone's way through the positions. What it has once answered never changes. */
export interface Walk {
  positionAfter(moves: number): Position;
}

export interface Walker {
  readonly walk: Walk;
  readonly moves: number;
  readonly hue: number;
  /** Larger, on top, and with a long trail. */
  readonly prominent: boolean;
  /** A letter, written on the dot. */
  readonly label?: string;
}

interface Dot {
  readonly points: Point[];
  readonly colour: string;
  letter?: HTMLCanvasElement;
  place: Point;
  moves: number;
}

/** The canvas reaches this far beyond the triangle on every side, in the triangle's widths. */
export const MARGIN = 0.07;
const GLIDE_MS = 55;
const ARRIVED = 0.002;
/** More moves at once are a seek, and the dot jumps. */
const LONGEST_GLIDE = 3;
const TRAIL = { prominent: 1000, few: 16, crowd: 3 };
export const MOST_WITHOUT_CROWD = 12;
const INK = '#1c0e04';
const LETTER_PIXELS = 40;
const GOLDEN_ANGLE = 2.4;

export class Dots {
  readonly #goal: number;
  readonly #dots = new WeakMap<Walk, Dot>();

  constructor(goal: number) {
    this.#goal = goal;
  }

  /** Returns whether a dot is still on its way. */
  draw(pen: CanvasRenderingContext2D, walkers: readonly Walker[], elapsedMs: number): boolean {
    const { width, height } = pen.canvas;
    const scale = width / (1 + 2 * MARGIN);
    const crowd = walkers.length > MOST_WITHOUT_CROWD;
    const pixels = ([x, y]: Point): Point => [(x + MARGIN) * scale, (y + MARGIN) * scale];
    pen.clearRect(0, 0, width, height);
    pen.lineJoin = 'bevel';
    let gliding = false;
    const seated = [...walkers.entries()].sort(([, a], [, b]) => Number(a.prominent) - Number(b.prominent));
    // Every trail goes down before any dot, or the leader's would strike out those who follow it.
    const marks = seated.map(([seat, walker]) => {
      const dot = this.#glide(walker, elapsedMs);
      gliding ||= dot.place !== this.#pointAfter(dot, walker.walk, walker.moves);
      const radius = scale * (walker.prominent ? 0.034 : crowd ? 0.013 : 0.026);
      // Racers often share a position, so each of the others stands a little to its own side.
      const aside = walker.prominent ? 0 : scale * (crowd ? 0.012 : 0.018);
      const [dx, dy] = [Math.cos(seat * GOLDEN_ANGLE) * aside, Math.sin(seat * GOLDEN_ANGLE) * aside];
      const [x, y] = pixels(dot.place);
      const length = walker.prominent ? TRAIL.prominent : crowd ? TRAIL.crowd : TRAIL.few;

      pen.beginPath();
      for (let moves = Math.max(0, walker.moves - length); moves < walker.moves; moves++) {
        pen.lineTo(...pixels(this.#pointAfter(dot, walker.walk, moves)));
      }
      pen.lineTo(x + dx, y + dy);
      pen.strokeStyle = dot.colour;
      pen.lineWidth = scale * (walker.prominent ? 0.011 : 0.006);
      pen.stroke();
      return { walker, dot, radius, x: x + dx, y: y + dy };
    });
    for (const { walker, dot, radius, x, y } of marks) {
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fillStyle = dot.colour;
      pen.fill();
      if (crowd && !walker.prominent) continue;
      pen.strokeStyle = INK;
      pen.lineWidth = scale * 0.004;
      pen.stroke();
      if (!walker.label) continue;
      dot.letter ??= letterOf(walker.label);
      pen.drawImage(dot.letter, x - radius, y - radius, 2 * radius, 2 * radius);
    }
    return gliding;
  }

  #glide({ walk, moves, hue }: Walker, elapsedMs: number): Dot {
    const known = this.#dots.get(walk);
    const dot: Dot = known ?? { points: [], colour: colourOf(hue), place: [0, 0], moves };
    this.#dots.set(walk, dot);
    const target = this.#pointAfter(dot, walk, moves);
    const behind = Math.exp(-elapsedMs / GLIDE_MS);
    const [dx, dy] = [(dot.place[0] - target[0]) * behind, (dot.place[1] - target[1]) * behind];
    const jumps = !known || reducedMotion.matches || Math.abs(moves - dot.moves) > LONGEST_GLIDE;
    dot.place = jumps || Math.hypot(dx, dy) < ARRIVED ? target : [target[0] + dx, target[1] + dy];
    dot.moves = moves;
    return dot;
  }

  #pointAfter({ points }: Dot, walk: Walk, moves: number): Point {
    points[moves] ??= pointOf(walk.positionAfter(moves), this.#goal);
    return points[moves];
  }
}

/** Drawn apart, because text on a canvas in the page makes the browser lay the page out there and then. */
function letterOf(label: string): HTMLCanvasElement {
  const letter = Object.assign(document.createElement('canvas'), { width: LETTER_PIXELS, height: LETTER_PIXELS });
  const pen = letter.getContext('2d');
  if (!pen) return letter;
  pen.font = `700 ${LETTER_PIXELS * 0.68}px sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = INK;
  pen.fillText(label, LETTER_PIXELS / 2, LETTER_PIXELS * 0.54);
  return letter;
}
