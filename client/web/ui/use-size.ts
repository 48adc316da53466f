import type { RefCallback, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { measured } from './measured.ts';

/** In rem. */
interface Size {
  readonly width: number;
  readonly height: number;
}

function inRem({ width, height }: DOMRectReadOnly): Size {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return { width: width / rem, height: height / rem };
}

/** The size of an element, which is also `measured` for its styles. It is zero while the element is hidden. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => measured(element.current, (box) => setSize(inRem(box))), []);
  return size;
}

/** Makes a `ref` that lists in `data-fits` the layouts that its element has room for. The element is also `measured`. */
export function fitting(layouts: Readonly<Record<string, (size: Size) => boolean>>): RefCallback<HTMLElement> {
  return (element) =>
    measured(element, (box) => {
      const size = inRem(box);
      const names = Object.keys(layouts).filter((name) => layouts[name]?.(size));
      element?.setAttribute('data-fits', names.join(' '));
    });
}
