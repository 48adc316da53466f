import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * The places of the first and last child that a list shows, or nearly. It is measured only on a scroll or a resize:
 * an intersection observer would measure hundreds of children in every frame.
 */
export function useVisibleRange(list: RefObject<HTMLElement | null>, length: number): readonly [number, number] {
  const [first, setFirst] = useState(0);
  const [last, setLast] = useState(-1);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    function measure(): void {
      if (!element) return;
      const box = element.getBoundingClientRect();
      const seen = Array.from(element.children, (child) => {
        const { top, bottom, left, right, width, height } = child.getBoundingClientRect();
        const [x, y] = [width / 2, height / 2];
        return bottom + y > box.top && top - y < box.bottom && right + x > box.left && left - x < box.right;
      });
      setFirst(seen.indexOf(true));
      setLast(seen.lastIndexOf(true));
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [length]);
  return [first, last];
}
