import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const samplers = new Set<() => void>();
let frame = 0;

function sampleAll(): void {
  frame = requestAnimationFrame(sampleAll);
  for (const sample of samplers) sample();
}

/** One callback serves them all, since each costs the browser more than a reading does. Returns the way to stop. */
function everyFrame(sample: () => void): () => void {
  if (samplers.size === 0) frame = requestAnimationFrame(sampleAll);
  samplers.add(sample);
  return () => {
    samplers.delete(sample);
    if (samplers.size === 0) cancelAnimationFrame(frame);
  };
}

/**
 * Follows something that changes with time, such as a clock: read at every render and, while `running`, every frame.
 * The component renders again only when the reading differs.
 */
export function useSampled<Value extends string | number | bigint | boolean | undefined>(
  read: () => Value,
  running = true,
): Value {
  const [, setRenders] = useState(0);
  const value = read();
  const latest = useRef({ read, value });
  latest.current = { read, value };
  useLayoutEffect(() => {
    if (!running) return undefined;
    return everyFrame(() => {
      if (latest.current.read() !== latest.current.value) setRenders((renders) => renders + 1);
    });
  }, [running]);
  return value;
}
