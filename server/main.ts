#!/usr/bin/env node
import { Command, Option } from 'commander';
import { banner } from './banner.ts';
import { parseConfig } from './config.ts';
import { StartupError } from './errors.ts';
import { launch } from './launch.ts';
import { VERSION } from './package.ts';
import { backUp } from './storage/backup.ts';

async function serve(flags: object): Promise<void> {
  const config = parseConfig(flags);
  const app = await launch(config);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.close().then(() => process.exit(0)));
  console.log(banner(app.addresses, config.publicUrl));
}

const program = new Command('hanoi-live')
  .description('Serve Hanoi Live: the web app, its rooms and its API.')
  .version(VERSION)
  .addOption(new Option('--port <number>', 'the port; 3000 unless given, and 0 picks a free one').env('PORT'))
  .addOption(new Option('--host <address>', 'the interface to listen on; all of them unless given').env('HANOI_HOST'))
  .addOption(new Option('--data <folder>', 'where rooms are stored; ./hanoi-data unless given').env('HANOI_DATA'))
  .addOption(
    new Option('--public-url <url>', 'the address that people use, which may have a path').env('HANOI_PUBLIC_URL'),
  )
  .addOption(
    new Option('--trust-proxy [count]', 'believe X-Forwarded-For from this many proxies; one if no count is given').env(
      'HANOI_TRUST_PROXY',
    ),
  )
  .addOption(new Option('--keep-days <days>', 'delete rooms and results unused for this long').env('HANOI_KEEP_DAYS'))
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(serve);

program
  .command('backup <file>')
  .description('copy the data to a new SQLite file, even while a server is using it')
  .action((file: string) => backUp(parseConfig(program.opts()).data, file));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
