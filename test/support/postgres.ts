import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findPostgres } from '../../scripts/programs.ts';
import { eventually, freePort, type Started, start } from './processes.ts';

/** A PostgreSQL of our own, on loopback and in a temporary folder. */
export async function startPostgres({ durable = false } = {}) {
  const initdb = findPostgres('initdb');
  if (!initdb) throw new Error('These tests need PostgreSQL.');
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { cwd: folder, ...user };
  const made = await start(
    initdb,
    ['-D', 'data', '-U', 'hanoi', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  ).ended;
  if (made.code !== 0) throw new Error(made.stderr);

  const port = await freePort();
  const urlOf = (database: string) => `postgres://hanoi@127.0.0.1:${port}/${database}`;
  let server: Started;
  let databases = 0;

  async function up() {
    const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-c', `fsync=${durable}`];
    server = start(join(dirname(initdb), 'postgres'), flags, options);
    await eventually(
      () => server.output.stderr.includes('ready to accept connections') || server.child.exitCode !== null,
    );
    if (server.child.exitCode !== null) throw new Error(server.output.stderr);
  }
  await up();

  return {
    up,
    pid: () => server.child.pid,
    /** Cuts every connection, and leaves the next start to recover from the log. */
    crash: () => server.stop('SIGQUIT'),
    /** Resolves to its URL. */
    async newDatabase() {
      const name = `hanoi${++databases}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      await server.stop('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}
