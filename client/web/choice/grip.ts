import { plural, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Position } from '../../../shared/puzzle/puzzle.ts';
import type { Choice } from '../../../shared/solver/choices.ts';
import { disksOn } from '../board/places.ts';
import { announce } from '../ui/messages.tsx';

/** The two things that the holder of a call may do. */
export type Act = 'move' | 'ask';

/** Turns presses on rods into a choice: one disk or a whole tower is lifted, and then put on another rod. */
export class Grip {
  readonly act = signal<Act>();
  /** Top disk first. */
  readonly lifted = signal<{ readonly from: number; readonly disks: readonly number[] }>();
  /** Why the last press or choice came to nothing. */
  readonly problem = signal<string>();
  readonly #position: Position;
  /** Larger disks are someone else's. */
  readonly #largest: number;

  constructor(position: Position, largest: number, act: Act | undefined) {
    this.#position = position;
    this.#largest = largest;
    this.act.value = act;
  }

  begin(act: Act): void {
    this.act.value = act;
    this.lifted.value = undefined;
    this.problem.value = undefined;
  }

  /** Returns the choice, if this press completes one. `disk` is the one under the pointer. */
  press(rod: number, disk?: number): Choice | undefined {
    const [act, lifted] = [this.act.peek(), this.lifted.peek()];
    if (!act) {
      this.refuse(t`First choose: move one disk, or ask a teammate?`);
    } else if (lifted && lifted.from !== rod) {
      this.lifted.value = undefined;
      return { disks: act === 'ask' ? lifted.disks.length : undefined, from: lifted.from, to: rod };
    } else {
      this.#lift(act, rod, disk);
    }
    return undefined;
  }

  putBack(): void {
    if (this.lifted.peek()) announce(t`Put back.`);
    this.lifted.value = undefined;
  }

  refuse(problem: string): void {
    this.problem.value = problem;
    announce(problem);
  }

  /** A tower is lifted down to the disk that was pressed, or else grows by one at each press until it is put back. */
  #lift(act: Act, from: number, disk: number | undefined): void {
    const own = disksOn(this.#position, from).filter((size) => size <= this.#largest);
    const held = this.lifted.peek()?.disks.length ?? 0;
    const count = act === 'ask' ? Math.max(own.indexOf(disk ?? 0), held) + 1 : held + 1;
    const rod = formatRod(from);
    if (own.length === 0) {
      this.refuse(t`None of your disks is on ${rod}.`);
    } else if (count > (act === 'ask' ? own.length : 1)) {
      this.putBack();
    } else {
      this.problem.value = undefined;
      this.lifted.value = { from, disks: own.slice(0, count) };
      announce(t`${plural(count, { one: '# disk', other: '# disks' })} lifted from ${rod}.`);
    }
  }
}
