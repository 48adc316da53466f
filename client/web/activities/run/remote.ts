import { signal } from '@preact/signals';
import type { PlaybackChange, Room } from '../../../sdk/index.ts';
import { attempt } from '../../ui/messages.tsx';

type Change = PlaybackChange & { readonly seek?: bigint; readonly step?: bigint };

/**
 * Sends the host's changes one at a time, merging those that pile up: a scrub cannot flood the server,
 * and quick steps on a slow link build on one another.
 */
export class Remote {
  /** Asked for, and not yet confirmed. */
  readonly wanted = signal<Change>({});
  readonly #room: Room;
  #unsent: Change | undefined;
  #sending = false;

  constructor(room: Room) {
    this.#room = room;
  }

  async change(change: Change): Promise<void> {
    this.wanted.value = { ...this.wanted.value, ...change };
    this.#unsent = { ...this.#unsent, ...change };
    if (this.#sending) return;
    this.#sending = true;
    while (this.#unsent) {
      const next = this.#unsent;
      this.#unsent = undefined;
      await attempt(
        this.#room.playback(next).catch((error: unknown) => {
          // What piled up behind it was built on it, and would be later still.
          this.#unsent = undefined;
          throw error;
        }),
      );
    }
    this.#sending = false;
    this.wanted.value = {};
  }
}
