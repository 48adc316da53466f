import { useEffect, useRef, useState } from 'preact/hooks';
import type { PlayerState } from '../../sdk/index.ts';

/** How long a challenge must last before the large board changes hands. */
const STEADY_MS = 1500;

/** The leader of those still racing, taken up only once the lead has held, so that a close race does not flicker. */
export function useLeader(ranked: readonly PlayerState[]): PlayerState | undefined {
  const best = ranked.find(isMoving) ?? ranked[0];
  const [followedId, setFollowedId] = useState(best?.id);
  const followed = ranked.find(({ id }) => id === followedId) ?? best;
  const latestBest = useRef(best);
  latestBest.current = best;

  const level = followed && isMoving(followed) && followed.seat?.movesLeft === best?.seat?.movesLeft;
  const challenged = best?.id !== followedId && !(level && followed.id === followedId);
  useEffect(() => {
    if (!challenged) return undefined;
    const timer = setTimeout(() => setFollowedId(latestBest.current?.id), STEADY_MS);
    return () => clearTimeout(timer);
  }, [challenged, followedId]);
  return followed;
}

function isMoving({ seat, connected }: PlayerState): boolean {
  return connected && seat?.status === 'playing';
}
