// Safari 15 has no container queries. A box tells its styles how large it is instead, before it is first painted.

const listeners = new WeakMap<Element, (box: DOMRectReadOnly) => void>();
// One for all, so that a crowd of boards is laid out once.
const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) listeners.get(target)?.(contentRect);
});

/**
 * Keeps `--width` and `--height` on an element whose size does not depend on its content. Returns the way to stop.
 * It serves as a `ref`.
 */
export function measured(element: HTMLElement | null, onSize?: (box: DOMRectReadOnly) => void): () => void {
  if (!element) return () => {};
  listeners.set(element, (box) => {
    element.style.setProperty('--width', `${box.width}px`);
    element.style.setProperty('--height', `${box.height}px`);
    onSize?.(box);
  });
  // A scroll bar that the new size brings is then no change of size.
  observer.observe(element, { box: 'border-box' });
  return () => observer.unobserve(element);
}
