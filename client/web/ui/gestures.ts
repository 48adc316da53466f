// One gesture does one thing. A gesture is a press, and any more that follow it in the same place without a pause.
// Once it has changed what is under the finger, or what has the focus, the rest of it does nothing.
// Presses on a control that stays as it is, such as a rod or a stepper, are never held back.

/** A press that comes sooner than this after the last release is the other half of a double tap. */
export const PAUSE_MS = 450;
/** How far the halves of a double tap can land apart, in pixels. */
const SCATTER = 32;

const CONTROLS = 'a, button, input, select, textarea, label, dialog';
const LIVE_ROD = '.columns [aria-disabled="false"]';

export function guardGestures(): void {
  guardPointers();
  guardKeys();
}

/** A clear shield takes the rest of the gesture. Being a real element, it also makes a test driver wait, not miss. */
function guardPointers(): void {
  const shield = document.createElement('div');
  shield.className = 'shield';
  // The focus must stay, or a button that asks for a second press would stop asking.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  let press: Press | undefined;
  let pointer: number | undefined;

  const gesture = new Gesture(() => {
    const layer = topLayer();
    if (!press?.isOutdated(shield.isConnected)) shield.remove();
    else if (shield.parentNode !== layer) layer.append(shield);
  });
  const end = (): void => {
    press = undefined;
    shield.remove();
  };
  const release = ({ pointerId, buttons }: PointerEvent): void => {
    if (pointerId !== pointer || buttons !== 0) return;
    pointer = undefined;
    gesture.release(end);
  };

  listen('pointerdown', (event) => {
    pointer = event.pointerId;
    gesture.hold();
    if (event.target === shield) return;
    shield.remove();
    press = pressOf(event);
    const { left, top, width, height } = press.area;
    shield.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  });
  listen('pointerup', release);
  listen('pointercancel', release);
  // A native menu keeps the release to itself.
  listen('pointermove', release);
  // Leaving a field can reword the button that is being pressed, as "Play 3 disks" becomes "Play 7 disks".
  listen('change', () => press?.excuseWording(true));
  listen('click', (event) => {
    press?.excuseWording(false);
    // Rods act as the pointer goes down, so the click that follows is never theirs.
    if (event.detail > 0 && (shield.isConnected || press?.isOnBoard)) swallow(event);
  });
}

interface Press {
  /** Where the rest of the gesture may land. */
  readonly area: DOMRect;
  readonly isOnBoard: boolean;
  isOutdated(already: boolean): boolean;
  excuseWording(excused: boolean): void;
}

function pressOf({ target, clientX: x, clientY: y }: PointerEvent): Press {
  const control = controlOf(target);
  const board = control?.matches(LIVE_ROD) && control.parentElement;
  if (board) {
    return {
      area: board.getBoundingClientRect(),
      isOnBoard: true,
      isOutdated: () => !document.querySelector(LIVE_ROD),
      excuseWording: () => {},
    };
  }
  const controlBeneath = (): Element | undefined => controlOf(document.elementFromPoint(x, y));
  const meaning = (): string => `${wordingOf(control)} ${control?.getAttribute('aria-pressed')}`;
  const beneath = controlBeneath();
  let meant: string | undefined = meaning();
  return {
    area: new DOMRect(x - SCATTER, y - SCATTER, 2 * SCATTER, 2 * SCATTER),
    isOnBoard: false,
    isOutdated: (already) =>
      already || control?.isConnected === false || (meant ?? meaning()) !== meaning() || controlBeneath() !== beneath,
    excuseWording(excused: boolean): void {
      meant = excused ? undefined : (meant ?? meaning());
    },
  };
}

/** Enter and Space, held or doubled. Any other key ends the gesture. */
function guardKeys(): void {
  let press: { key: string; control: Element; wording: string; layer: Element } | undefined;
  /** What had the focus once the page had changed. */
  let heir: Element | null | undefined;

  const gesture = new Gesture(() => {
    if (!press || heir !== undefined) return;
    const { control, wording, layer } = press;
    if (!control.isConnected || wordingOf(control) !== wording || topLayer() !== layer) heir = document.activeElement;
  });
  const end = (): void => {
    press = undefined;
    heir = undefined;
  };
  const isLeftOver = ({ key, target }: KeyboardEvent): boolean =>
    key === press?.key && heir !== undefined && (target === heir || !controlOf(target));

  listen('keydown', (event) => {
    const { key, target } = event;
    const control = controlOf(target);
    if (isLeftOver(event)) {
      swallow(event);
    } else {
      end();
      if (!control || (key !== 'Enter' && (key !== ' ' || !control.matches('button')))) return;
      press = { key, control, wording: wordingOf(control), layer: topLayer() };
    }
    gesture.hold();
  });
  listen('keyup', (event) => {
    if (event.key !== press?.key) return;
    // Space acts as it comes up.
    if (isLeftOver(event)) swallow(event);
    gesture.release(end);
  });
}

/** Reports changes to the page from a press until the pause after it, and costs nothing at other times. */
class Gesture {
  readonly #observer: MutationObserver;
  #timer: number | undefined;

  constructor(onChange: () => void) {
    this.#observer = new MutationObserver(onChange);
  }

  hold(): void {
    clearTimeout(this.#timer);
    this.#observer.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['open', 'aria-disabled', 'aria-pressed'],
    });
  }

  release(onEnd: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#observer.disconnect();
      onEnd();
    }, PAUSE_MS);
  }
}

function controlOf(target: EventTarget | null): Element | undefined {
  return (target instanceof Element && target.closest(CONTROLS)) || undefined;
}

/** Only a plain button's text says what it does. A rod or a racer's card keeps its meaning while its text changes. */
function wordingOf(control: Element | undefined): string {
  return control?.matches('.button') ? control.textContent : '';
}

/** Nothing outside an open dialog can be pressed. */
function topLayer(): Element {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
}

function listen<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, listener, { capture: true });
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
