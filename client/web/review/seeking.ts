interface SeekHandlers {
  onClick(event: MouseEvent): void;
  onPointerMove(event: PointerEvent): void;
}

/** Makes an element a way to seek by a press or a drag. `share` runs from 0 at its left edge to 1 at its right. */
export function seeking(onSeek: (share: number) => void): SeekHandlers {
  function seek({ currentTarget, clientX }: MouseEvent): void {
    if (!(currentTarget instanceof Element)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    onSeek(Math.min(1, Math.max(0, (clientX - left) / width)));
  }
  return {
    onClick: seek,
    onPointerMove(event: PointerEvent): void {
      // A finger that is only starting to scroll the page moves mostly up or down.
      if (event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY)) seek(event);
    },
  };
}
