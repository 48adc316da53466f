let lastPressed: Element | null = null;

/** For `onClickCapture`. The second half of a double tap must not press the button that the first half brought. */
export function ignoreSecondTap(event: MouseEvent): void {
  const pressed = event.target instanceof Element ? event.target.closest('button') : null;
  if (event.detail > 1 && pressed !== lastPressed) event.stopPropagation();
  else lastPressed = pressed;
}
