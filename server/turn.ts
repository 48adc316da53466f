const LONG_MS = 10;

/** Times a run of steps, each of which may be slow, so that the event loop gets a turn between the slow ones. */
export class Turn {
  #began = performance.now();

  async endIfLong(): Promise<void> {
    if (performance.now() - this.#began < LONG_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.#began = performance.now();
  }
}
