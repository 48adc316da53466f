import { RefusalError } from '../../sdk/index.ts';

/** For the few commands that must outlast an outage: sends one again whenever it times out, while it is wanted. */
export async function insist(send: () => Promise<unknown>, isWanted = (): boolean => true): Promise<void> {
  for (;;) {
    try {
      await send();
      return;
    } catch (error) {
      if (!(error instanceof RefusalError && error.code === 'unreachable' && isWanted())) throw error;
    }
  }
}
