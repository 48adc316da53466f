// Which game the page opens with, and keeping it for a reload.
import { effect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { createToken } from '../../../sdk/index.ts';
import { parsePuzzleQuery } from '../../share/practice-link.ts';
import { practicePath } from '../../share/practice-path.ts';
import { FIRST_KIND, formatKind, type Kind, parseKind, puzzleOf } from '../../share/puzzle-kind.ts';
import { withLanguage } from '../../ui/frame.ts';
import { isWithin } from '../../ui/shortcuts.ts';
import { keepInTab, keptInTab, load, save } from '../../ui/storage.ts';
import { Game } from './game.ts';
import { formatGame, parseGame } from './saved-game.ts';

const GAME = 'practice:game';
/** Names the entry in the tab's history that a game belongs to. */
const ENTRY = 'practice:entry';
/** An entry's name and its game. Back and Forward give no warning, and an entry cannot be written once it is left. */
const LEFT = 'practice:left';
const LAST_KIND = 'practice:kind';
/** Safari throws at a page that writes its history too often. */
const LEAST_DELAY_MS = 700;
/** A longer game takes longer to write, so it is written less often, and a move costs no more than before. */
const DELAY_PER_STEP_MS = 0.5;

/** Steady when the computer's clock is set, and still comparable after a reload. */
export function now(): number {
  return Math.round(performance.timeOrigin + performance.now());
}

export function deal(kind: Kind): Game {
  save(LAST_KIND, formatKind(kind));
  return new Game(puzzleOf(kind, createToken()), kind);
}

/** The game that the address names, or else the kind last picked. Throws a RangeError for a bad link. */
export function openingGame(): Game {
  const puzzle = parsePuzzleQuery(location.search);
  if (!puzzle) return deal(parseKind(load(LAST_KIND) ?? '') ?? FIRST_KIND);
  return parseGame(leftAt(keptInTab(ENTRY)) ?? keptInTab(GAME) ?? '', puzzle) ?? new Game(puzzle);
}

function leftAt(entry: string | undefined): string | undefined {
  const left = load(LEFT);
  return entry && left?.startsWith(entry) ? left.slice(entry.length) : undefined;
}

/** The address follows the puzzle, and the game is kept with it in the tab's history, so each tab has its own. */
export function useKept(game: Game): void {
  useLayoutEffect(() => {
    const { pathname, search } = withLanguage(practicePath(game.puzzle));
    if (pathname + search !== location.pathname + location.search) history.replaceState(null, '', pathname + search);
    const entry = keptInTab(ENTRY) ?? createToken();
    keepInTab(ENTRY, entry);

    let timer: number | undefined;
    function write(): void {
      clearTimeout(timer);
      timer = undefined;
      keepInTab(GAME, formatGame(game));
      if (leftAt(entry)) save(LEFT, undefined);
    }
    const stop = effect(() => {
      // Every change to a game replaces its progress, so reading that is what subscribes.
      void game.progress;
      timer ??= setTimeout(write, LEAST_DELAY_MS + game.steps.length * DELAY_PER_STEP_MS);
    });
    const leaving = new AbortController();
    const { signal } = leaving;
    addEventListener('beforeunload', write, { signal });
    addEventListener('visibilitychange', write, { signal });
    // The router follows a link without unloading, and by then the history has moved on.
    addEventListener('click', (event) => isWithin(event, 'a') && write(), { signal, capture: true });
    return () => {
      stop();
      leaving.abort();
      if (timer !== undefined) save(LEFT, entry + formatGame(game));
      clearTimeout(timer);
    };
  }, [game]);
}
