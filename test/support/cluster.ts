import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findNginx } from '../../scripts/programs.ts';
import { query } from './postgres.ts';
import { eventually, freePort, listening, ROOT, SERVER, type Started, start, startNode } from './processes.ts';

/** The manual's configuration, with only its addresses changed. */
function nginxConfiguration(port: number, nodePorts: number[]) {
  const shipped = readFileSync(join(ROOT, 'docs/deploy/nginx.conf'), 'utf8');
  const site = shipped
    .replace('/var/log/nginx/', '')
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace(/server node1:3000(.*;)(\s+server node\d.*)*/g, (_, rest) =>
      nodePorts.map((each) => `server 127.0.0.1:${each}${rest}`).join('\n'),
    );
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const main = readFileSync(join(ROOT, 'docs/deploy/nginx-main.conf'), 'utf8')
    .replace('worker_processes auto', 'worker_processes 2')
    .replace(/include .*;/, () => `${temporary.join(' ')} ${site}`);
  return `daemon off; pid nginx.pid; error_log stderr notice; ${process.getuid?.() === 0 ? 'user root;' : ''}\n${main}`;
}

/** Nodes that start together behind nginx. Each has a clock of its own, minutes from the others'. */
export async function startCluster(databaseUrl: string, size: number) {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-nginx-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const started: Started[] = [];

  async function run(nodePort: number) {
    const skew = `data:text/javascript,const now=Date.now,error=${(started.length - 1) * 300_000};Date.now=()=>now()+error;Object.defineProperty(performance,'timeOrigin',{value:performance.timeOrigin+error})`;
    const flags = ['--host', '127.0.0.1', '--port', `${nodePort}`, '--trust-proxy'];
    const running = startNode(['--import', skew, SERVER, ...flags], { DATABASE_URL: databaseUrl });
    started.push(running);
    return listening(running);
  }
  const nodes = await Promise.all(Array.from({ length: size }, async () => run(await freePort())));
  const configure = () =>
    writeFileSync(
      join(folder, 'nginx.conf'),
      nginxConfiguration(
        port,
        nodes.map((node) => Number(node.port)),
      ),
    );
  configure();
  const nginx = start(findNginx(), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const workers = () => nginx.output.stderr.match(/start worker process \d/g)?.length ?? 0;
  await eventually(() => workers() > 0 || nginx.child.exitCode !== null);
  if (nginx.child.exitCode !== null) throw new Error(nginx.output.stderr);

  /** Whether the balancer sends anything to this node, which shows in the node's count of malformed codes. */
  async function isInService(node: (typeof nodes)[0]) {
    await pause(100);
    await fetch(`${url}/api/rooms/${Math.random()}`).then((answer) => answer.text());
    return (await (await fetch(`${node.url}/metrics`)).text()).includes('invalid-code');
  }

  return {
    url,
    nodes,
    /** All that nginx has logged. */
    logged: () => nginx.output.stderr + readFileSync(join(folder, 'error.log'), 'utf8'),
    async ownerOf(code: string) {
      const [owner] = await query(
        databaseUrl,
        `select address from owners join nodes on node = id where code = '${code}'`,
      );
      return nodes.find((node) => node.url === `http://${owner?.address}`);
    },
    /** Starts a node that has ended again, on its port. */
    async revive(node: (typeof nodes)[0]) {
      nodes[nodes.indexOf(node)] = await run(Number(node.port));
    },
    async grow() {
      nodes.push(await run(await freePort()));
      configure();
      nginx.child.kill('SIGHUP');
      await eventually(() => isInService(nodes.at(-1)));
    },
    async stop() {
      await Promise.all([nginx.stop('SIGTERM'), ...started.map((node) => node.stop())]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
