import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const listeners = new WeakMap<Element, (inSight: boolean) => void>();
// One for all, because the browser works through every observer in every frame.
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) listeners.get(target)?.(isIntersecting);
});

/** Whether any of an element is scrolled into view. */
export function useInSight(element: RefObject<Element | null>): boolean {
  const [inSight, setInSight] = useState(false);
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return undefined;
    listeners.set(target, setInSight);
    observer.observe(target);
    return () => observer.unobserve(target);
  }, []);
  return inSight;
}
