import { emitKeypressEvents, type Key } from 'node:readline';
import { clipped, type Row, type Size, styled } from '../drawing/rows.ts';
import { wantsColour } from '../output.ts';

export interface ScreenListener {
  /** A lower-case character, or a name such as `enter`, `escape` or `left`. */
  key(name: string): void;
  /** The screen is blank, or has a new size. */
  cleared(): void;
  /** Ctrl-C or Ctrl-D. */
  interrupted(): void;
}

// The alternate screen, no cursor, and no wrapping at the right edge.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const { stdin, stdout } = process;

/** Borrows the terminal until `close`, and gives it back while suspended, or if the process ends first. */
export class FullScreen {
  readonly #listener: ScreenListener;
  /** What each row last showed, so that only changes are sent. */
  #shown: string[] = [];
  #held = false;

  constructor(listener: ScreenListener) {
    this.#listener = listener;
    emitKeypressEvents(stdin);
    stdin.on('keypress', this.#press);
    // Only a terminal that has hung up fails, and its SIGHUP deals with that.
    stdin.on('error', () => {});
    stdout.on('resize', this.#clear);
    process.on('exit', this.#release).on('SIGTSTP', this.#stopSelf);
    this.#take();
  }

  get size(): Size {
    // A serial line reports no size.
    return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
  }

  draw(picture: readonly Row[]): void {
    if (!this.#held) return;
    const { columns, rows } = this.size;
    const colour = wantsColour();
    const lines = Array.from({ length: rows }, (_, index) =>
      clipped(picture[index] ?? [], columns)
        .map((span) => `\x1b[${span.column + 1}G${styled(span, colour)}`)
        .join(''),
    );
    const changes = lines.map((line, index) => (line === this.#shown[index] ? '' : `\x1b[${index + 1}H\x1b[2K${line}`));
    this.#shown = lines;
    if (changes.some(Boolean)) stdout.write(changes.join(''));
  }

  close(): void {
    this.#release();
    process.off('exit', this.#release).off('SIGTSTP', this.#stopSelf);
    stdout.off('resize', this.#clear);
    stdin.off('keypress', this.#press).pause();
  }

  #take(): void {
    stdin.setRawMode(true);
    stdout.write(ENTER);
    this.#held = true;
  }

  readonly #release = (): void => {
    if (!this.#held) return;
    this.#held = false;
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  };

  readonly #clear = (): void => {
    this.#shown = [];
    this.#listener.cleared();
  };

  readonly #stopSelf = (): void => this.#suspend(process.pid);

  /** The signal stops the process inside `kill`, which returns when the shell lets it go on. */
  #suspend(pid: number): void {
    this.#release();
    process.off('SIGTSTP', this.#stopSelf);
    process.kill(pid, 'SIGTSTP');
    process.on('SIGTSTP', this.#stopSelf);
    this.#take();
    // Only the foreground job hears of a resize.
    process.kill(process.pid, 'SIGWINCH');
    this.#clear();
  }

  readonly #press = (text: string | undefined, { name, ctrl, meta }: Key): void => {
    if (ctrl) {
      if (name === 'c' || name === 'd') this.#listener.interrupted();
      else if (name === 'l') this.#clear();
      // The whole process group, as the terminal would do it, so that npx stops too.
      else if (name === 'z' && process.platform !== 'win32') this.#suspend(0);
      return;
    }
    // Escape with a key close behind it arrives as one press.
    if (meta && name !== 'escape') this.#listener.key('escape');
    this.#listener.key(name === 'return' ? 'enter' : (name ?? text ?? ''));
  };
}
