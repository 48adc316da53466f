import { z } from 'zod';
import { StartupError } from './errors.ts';

export interface ServerOptions {
  /** 3000 unless given; 0 picks a free one. */
  readonly port?: number;
  /** Every interface unless given, so that phones can join. */
  readonly host?: string;
  /** The folder that holds the SQLite file: `./hanoi-data` unless given. */
  readonly data?: string;
  /** A PostgreSQL URL, which replaces the SQLite file. Servers that share one are the nodes of a cluster. */
  readonly databaseUrl?: string;
  /** Where a cluster's balancer reaches this node, as `10.0.0.5:3000`: the address that it listens on unless given. */
  readonly nodeAddress?: string;
  /** The address that people use, which may have a path. */
  readonly publicUrl?: string;
  /** How many proxies stand in front, each adding to `X-Forwarded-For`. `true` is one. */
  readonly trustProxy?: boolean | number;
  /** Delete a room, with its results, once it has been unused for this long. */
  readonly keepDays?: number;
  /** Other sites that may frame rooms and the desk, such as `https://moodle.school.example`. */
  readonly frameAncestors?: readonly string[];
}

export interface Config {
  readonly port: number;
  readonly host?: string;
  readonly data: string;
  readonly databaseUrl?: string;
  readonly nodeAddress?: string;
  /** Ends in a slash. */
  readonly publicUrl?: URL;
  readonly trustProxy: number;
  readonly keepDays?: number;
  readonly frameAncestors?: readonly string[];
}

const PORT = '--port must be a whole number from 0 to 65535.';
const PROXIES = '--trust-proxy must be on, off, or the number of proxies in front of the server.';
const DAYS = '--keep-days must be a number above 0.';
const ORIGINS =
  '--frame-ancestors must be origins with no path, such as https://moodle.school.example or https://*.school.example.';

// Flags and variables arrive as text, and a program's options as values.
const numeric = (error: string): z.ZodType<number> =>
  z.union(
    [
      z.number(),
      z
        .string()
        .regex(/^\s*\d+(\.\d+)?\s*$/, error)
        .transform(Number),
    ],
    error,
  );

/** Only what a Content-Security-Policy can name, which leaves out IPv6 addresses. */
const framingOrigin = z.string().transform((text, context) => {
  const written = URL.parse(text)?.href ?? '';
  if (/^https?:\/\/(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?\/$/.test(written)) return written.slice(0, -1);
  context.addIssue(`${ORIGINS} ${JSON.stringify(text)} is not one.`);
  return z.NEVER;
});

const configSchema: z.ZodType<Config> = z.strictObject({
  port: numeric(PORT).pipe(z.int(PORT).min(0, PORT).max(65_535, PORT)).default(3000),
  host: z.string().optional(),
  data: z.string().default('./hanoi-data'),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, '--database-url must be a PostgreSQL URL, such as postgres://user@host/hanoi.')
    .optional(),
  nodeAddress: z
    .string()
    .regex(/^([\d.]+|\[[\da-f:]+\]):\d+$/i, '--node-address must be an IP address and a port, such as 10.0.0.5:3000.')
    .optional(),
  publicUrl: z
    .url({
      protocol: /^https?$/,
      error: '--public-url must be a whole address, such as https://school.example/hanoi/.',
    })
    .transform((text) => new URL(text))
    .transform(({ origin, pathname }) => new URL(origin + pathname.replace(/\/*$/, '/')))
    .optional(),
  trustProxy: z
    .union([numeric(PROXIES), z.boolean(), z.stringbool()], PROXIES)
    .transform(Number)
    .pipe(z.int(PROXIES).min(0, PROXIES))
    .default(0),
  keepDays: numeric(DAYS).pipe(z.number().positive(DAYS)).optional(),
  frameAncestors: z
    .array(z.string(ORIGINS), ORIGINS)
    // The variable holds them all in one text.
    .transform((texts) => texts.flatMap((text) => text.match(/[^\s,]+/g) ?? []))
    .pipe(z.array(framingOrigin))
    .optional(),
});

export function parseConfig(options: object): Config {
  // A variable that is set but empty, as Compose files leave them, means the default.
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== '');
  const result = configSchema.safeParse(Object.fromEntries(given));
  if (!result.success) throw new StartupError(result.error.issues[0]?.message);
  return result.data;
}
