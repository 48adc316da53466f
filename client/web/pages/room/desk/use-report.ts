import { useEffect, useState } from 'preact/hooks';
import type { Report, Room, RoomState } from '../../../../sdk/index.ts';
import { explain } from '../../../ui/messages.tsx';

/** The server reads every round for a report, so a busy class's is fetched no more often than this. */
const REST_MS = 2000;

interface Loaded {
  readonly report?: Report;
  readonly problem?: string;
}

/** The room's report, fetched again whenever the room has changed. `refresh` does so at once. */
export function useReport(room: Room): Loaded & { refresh(): Promise<void> } {
  const [loaded, setLoaded] = useState<Loaded>({});
  const refresh = async (): Promise<void> => setLoaded({ report: await room.report() });

  useEffect(() => {
    let reported: RoomState | undefined;
    let isShown = true;
    async function follow(): Promise<void> {
      while (isShown) {
        const { state } = room;
        try {
          if (state !== reported) await refresh();
          reported = state;
        } catch (error) {
          setLoaded(({ report }) => ({ report, problem: explain(error) }));
        }
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
    }
    follow();
    return () => {
      isShown = false;
    };
  }, [room]);

  return { ...loaded, refresh };
}
