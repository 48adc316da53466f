// Puts Pyodide beside the web app, under its version, so that the package serves Python with no network.
import {
  copyFileSync,
  createReadStream,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const FILES = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

export function python(): Plugin {
  const source = dirname(fileURLToPath(import.meta.resolve('pyodide/package.json')));
  const { version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  const path = `python/${version}/`;
  const sizes = Object.fromEntries(FILES.map((name) => [name, statSync(join(source, name)).size]));

  /** Compressing takes seconds, so it is done once for each version. */
  function compressed(name: string): string {
    const kept = join(source, '..', '.cache', path, `${name}.gz`);
    if (!existsSync(kept)) {
      const unfinished = `${kept}.${process.pid}`;
      mkdirSync(dirname(kept), { recursive: true });
      writeFileSync(unfinished, gzipSync(readFileSync(join(source, name))));
      renameSync(unfinished, kept);
    }
    return kept;
  }

  return {
    name: 'python',
    config: () => ({ define: { __PYTHON__: JSON.stringify({ path, sizes }) } }),
    configureServer({ middlewares }): void {
      for (const name of FILES)
        middlewares.use(`/${path}${name}`, (_, response) => createReadStream(join(source, name)).pipe(response));
    },
    writeBundle({ dir = '' }): void {
      mkdirSync(join(dir, path), { recursive: true });
      for (const name of FILES) copyFileSync(compressed(name), join(dir, path, `${name}.gz`));
    },
  };
}
