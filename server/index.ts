import { parseConfig, type ServerOptions } from './config.ts';
import { launch } from './launch.ts';

export type { ServerOptions };

export interface RunningServer {
  /** Where this machine reaches it, such as `http://localhost:3000`. */
  readonly url: string;
  /** Stores and confirms what has arrived, tells the clients to come back, and stops. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { addresses, handOver, close } = await launch(parseConfig(options));
  return { url: addresses.local, close: () => handOver().then(close) };
}
