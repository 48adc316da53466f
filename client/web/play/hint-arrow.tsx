import './hint-arrow.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Hint } from './route.ts';

interface HintArrowProps {
  readonly hint: Hint | undefined;
  /** The board. */
  readonly children: ComponentChildren;
}

/** Rings the disk to move, and draws an arrow from its rod to the one where it should land. */
export function HintArrow({ hint, children }: HintArrowProps): VNode {
  const arena = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const disk = hint && arena.current?.querySelectorAll('.disk')[hint.disk - 1];
    disk?.setAttribute('data-hinted', '');
    return () => disk?.removeAttribute('data-hinted');
  }, [hint?.disk]);
  return (
    <div
      ref={arena}
      class={hint ? 'arena hinting' : 'arena'}
      style={{ '--from': hint?.move[0], '--to': hint?.move[1] }}
    >
      {children}
    </div>
  );
}
