import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './command.ts';
import { eventually } from './processes.ts';

/** A folder to be the whole of PATH, in which these programs note how they were started and then run `script`. */
export function standIn(programs: string[], script = '') {
  const folder = scratchFolder();
  const notes = join(folder, 'started.json');
  const note = `require('fs').writeFileSync(${JSON.stringify(notes)}, JSON.stringify({ pid: process.pid, args: process.argv.slice(2) }));`;
  for (const program of programs)
    writeFileSync(join(folder, program), `#!${process.execPath}\n${note}\n${script}`, { mode: 0o755 });
  return {
    env: { PATH: folder },
    async started(): Promise<{ pid: number; args: string[] }> {
      await eventually(() => existsSync(notes) && readFileSync(notes, 'utf8'));
      return JSON.parse(readFileSync(notes, 'utf8'));
    },
  };
}

export const adapter = (address: string, mac = 'a4:83:e7:00:00:01') => [
  { address, family: 'IPv4' as const, internal: false, netmask: '255.255.255.0', mac, cidr: null },
];

/** Node's flags for a server on loopback that believes it is on every interface, and that these are the interfaces. */
export function pretendNetworks(interfaces: object) {
  const file = join(scratchFolder(), 'interfaces.json');
  const change = (next: object) =>
    writeFileSync(file, JSON.stringify(next).padEnd(2000), { flag: existsSync(file) ? 'r+' : 'w' });
  change(interfaces);
  const preload = `
    import fs from 'node:fs'; import os from 'node:os'; import http from 'node:http'; import module from 'node:module';
    os.networkInterfaces = () => JSON.parse(fs.readFileSync(${JSON.stringify(file)}, 'utf8'));
    module.syncBuiltinESMExports();
    const { address } = http.Server.prototype;
    http.Server.prototype.address = function () { return { ...address.call(this), address: '0.0.0.0' }; };`;
  return { flags: ['--import', `data:text/javascript,${encodeURIComponent(preload)}`], change };
}
