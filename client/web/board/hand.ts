import { signal } from '@preact/signals';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { topDisk } from '../../../shared/puzzle/rules.ts';
import type { Held, Place } from './places.ts';
import type { Playable } from './playable.ts';

export interface Refused {
  readonly reason: string;
  readonly disk?: number;
}

type Lifted = Held & { readonly from: number };

/** Turns presses on rods into moves, whichever device they come from. */
export class Hand {
  readonly refused = signal<Refused>();
  readonly #lifted = signal<Lifted>();
  readonly #tower: Playable;
  readonly #say: (words: string) => void;

  constructor(tower: Playable, say: (words: string) => void) {
    this.#tower = tower;
    this.#say = say;
  }

  /** The position can change under the hand, as when the server refuses a move. The disk then slips out of it. */
  get held(): Lifted | undefined {
    const lifted = this.#lifted.value;
    return lifted && topDisk(this.#tower.position.value, lifted.from) === lifted.disk ? lifted : undefined;
  }

  /** Lifts the rod's top disk, or drops the one already held. */
  press(rod: number): void {
    const { held } = this;
    if (!held) this.#lift(rod);
    else if (held.from === rod) this.putBack();
    else this.#drop(held, rod);
  }

  /** With no place, the disk goes back to hovering over its rod. */
  drag(draggedTo: Place | undefined): void {
    const { held } = this;
    if (held) this.#lifted.value = { ...held, draggedTo };
  }

  putBack(): void {
    const { held } = this;
    this.#lifted.value = undefined;
    if (held) this.#say(`Disk ${held.disk} put back.`);
  }

  #lift(from: number): void {
    const disk = topDisk(this.#tower.position.value, from);
    if (disk === undefined) {
      this.#refuse({ reason: `Rod ${formatRod(from)} is empty.` });
      return;
    }
    this.refused.value = undefined;
    this.#lifted.value = { disk, from };
    this.#say(`Disk ${disk} lifted.`);
  }

  #drop({ disk, from }: Lifted, to: number): void {
    this.#lifted.value = undefined;
    const reason = this.#tower.move([from, to]);
    if (reason) this.#refuse({ reason, disk });
    else this.#say(`Disk ${disk} from ${formatRod(from)} to ${formatRod(to)}.`);
  }

  #refuse(refused: Refused): void {
    this.refused.value = refused;
    this.#say(refused.reason);
  }
}
