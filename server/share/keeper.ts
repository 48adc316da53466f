// A process that runs a program for as long as its own parent lives. A server that is killed outright cannot end its
// tunnel, but the system still closes the channel to here.
import { spawn } from 'node:child_process';

const [program = '', ...args] = process.argv.slice(2);
const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'inherit'], windowsHide: true });

child.on('error', (error) => {
  console.error(error.message);
  process.exit(1);
});
child.on('exit', () => process.exit());

// Asked politely, cloudflared would stay for up to 30 s.
const end = (): boolean => child.kill('SIGKILL');
process.on('disconnect', end).on('SIGINT', end).on('SIGTERM', end);
if (!process.connected) end();
