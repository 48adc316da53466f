const HAS_OKLCH = CSS.supports('color', 'oklch(0% 0 0)');

/** A person's colour on a canvas, with the same stand-in for Chrome before 111 as in the styles. */
export function colourOf(hue: number): string {
  return HAS_OKLCH ? `oklch(72% 0.14 ${hue})` : `hsl(${hue - 30} 60% 60%)`;
}
