import { formatRod } from '../../../../shared/puzzle/notation.ts';
import { rodOfKey } from '../../board/keys.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';

/** Reads letters as the board does, so that they work in every alphabet. A to J belong to the rods. */
export function letterOf(event: KeyboardEvent): string {
  const place = rodOfKey(event);
  return place === undefined ? event.key : formatRod(place);
}

/** Each key acts once, however long it is held. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useShortcuts((event) => {
    const action = actions[letterOf(event)];
    if (!event.repeat) action?.();
    return action !== undefined;
  });
}
