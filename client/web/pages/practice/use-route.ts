import { useEffect, useState } from 'preact/hooks';
import type { Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { showFailure } from '../../ui/messages.tsx';
import { type Route, routeFrom } from './route.ts';
import type { Step } from './steps.ts';

export type Lookup = Route | 'waiting' | 'unknown';

/** The route from a step, if one is given. An answer that comes after the step has changed is dropped. */
export function useRoute(puzzle: Puzzle, step: Step | undefined): Lookup {
  const [found, setFound] = useState<{ readonly step: Step; readonly route: Lookup }>();
  useEffect(() => {
    let wanted = true;
    if (step)
      routeFrom(puzzle, step).then((route) => wanted && setFound({ step, route: route ?? 'unknown' }), showFailure);
    return () => {
      wanted = false;
    };
  }, [step]);
  return found && found.step === step ? found.route : 'waiting';
}

export function known(lookup: Lookup): Route | undefined {
  return typeof lookup === 'object' ? lookup : undefined;
}
