import { IS_FRAMED } from './frame.ts';

/** What introduces a part of the page. A wait holds the focus until what it stands for arrives. */
const LANDINGS = 'h1, h2, .loading';

/** Whether the reader last moved the focus by keyboard. Those who point, or play by digits alone, want no ring. */
let tabbing = false;

/** Gives the focus to something that is not a control, so that Tab and a screen reader carry on from there. */
export function landOn(element: HTMLElement): boolean {
  // The reader has gone on to the page around the frame.
  if (IS_FRAMED && !document.hasFocus()) return false;
  if (element.tabIndex < 0) {
    element.tabIndex = -1;
    element.dataset.landing = tabbing ? 'ringed' : 'plain';
  }
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

function landWithin(part: HTMLElement): void {
  // A countdown leaves no time to look for the board.
  const rod = tabbing ? part.querySelector<HTMLElement>('.race .columns button') : null;
  [rod, ...part.querySelectorAll<HTMLElement>(LANDINGS), part].some((element) => element && landOn(element));
}

/** Whenever the focused element leaves the page, as when a room moves on, hands the focus to what took its place. */
export function keepFocus(): void {
  let ancestors: HTMLElement[] = [];
  // Browsers send no event for a removal. An element's size changes with it, and watching that costs a move nothing.
  const observer = new ResizeObserver(() => {
    if (ancestors[0]?.isConnected || document.activeElement !== document.body) return;
    const part = ancestors.find((element) => element.isConnected);
    // Observing anew from within the callback would be reported as a loop.
    if (part) setTimeout(() => document.activeElement === document.body && landWithin(part));
  });
  addEventListener('focusin', (event) => {
    ancestors = event.composedPath().filter((target) => target instanceof HTMLElement);
    const [focused] = ancestors;
    if (!focused) return;
    // A field has a ring however it was reached.
    if (!focused.matches('input, [data-landing]')) tabbing = focused.matches(':focus-visible');
    observer.disconnect();
    observer.observe(focused);
  });
}
