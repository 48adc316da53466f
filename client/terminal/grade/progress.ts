import { formatNumber } from '../../../shared/format.ts';
import { clip } from '../drawing/text.ts';
import { progressBar } from '../drawing/words.ts';
import { isTerminal } from '../output.ts';

const BAR_COLUMNS = 24;

/** One line on standard error, if that is a terminal. */
export class Progress {
  readonly #total: number;
  #done = 0;
  #isShown = false;

  constructor(total: number) {
    this.#total = total;
    process.on('exit', () => this.hide());
  }

  advance(): void {
    this.#done++;
    if (this.#isShown) this.show();
  }

  show(): void {
    if (!isTerminal(process.stderr)) return;
    const bar = progressBar(this.#done / this.#total, BAR_COLUMNS);
    const text = `${bar} ${formatNumber(this.#done)} of ${formatNumber(this.#total)} graded`;
    // The cursor goes back, so that what another program prints there is not pushed aside.
    process.stderr.write(`\x1b[K${clip(text, (process.stderr.columns || 80) - 1)}\r`);
    this.#isShown = true;
  }

  hide(): void {
    if (this.#isShown) process.stderr.write('\r\x1b[K');
    this.#isShown = false;
  }
}
