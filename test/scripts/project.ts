import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const REPOSITORY = join(import.meta.dirname, '../..');

/** A throwaway project, made of parts of this one and files of a test's own. */
export class Project {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'hanoi project ')));

  path(file: string) {
    return resolve(this.root, file);
  }

  read(file: string) {
    return readFileSync(this.path(file), 'utf8');
  }

  copy(...files: string[]) {
    for (const file of files) cpSync(join(REPOSITORY, file), this.path(file), { recursive: true });
  }

  write(files: Record<string, string | object>) {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      writeFileSync(this.path(file), typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o755 });
    }
  }

  /** Borrows installed packages one by one, so that nothing done here can empty the real node_modules. */
  borrow(...packages: string[]) {
    for (const name of packages) {
      const link = this.path(`node_modules/${name}`);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(REPOSITORY, 'node_modules', name), link, 'junction');
    }
  }

  node(args: string[], env: NodeJS.ProcessEnv = {}) {
    const options = { cwd: this.root, encoding: 'utf8', env: { ...process.env, ...env } } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
    return { status, stdout: stripVTControlCharacters(stdout), stderr: stripVTControlCharacters(stderr) };
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true });
  }
}
