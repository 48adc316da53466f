import { useLayoutEffect, useRef, useState } from 'preact/hooks';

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
    let frame = requestAnimationFrame(function sample(): void {
      frame = requestAnimationFrame(sample);
      if (latest.current.read() !== latest.current.value) setRenders((renders) => renders + 1);
    });
    return () => cancelAnimationFrame(frame);
  }, [running]);
  return value;
}
