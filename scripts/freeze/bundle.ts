import { basename, dirname, join } from 'node:path';
import { build } from 'vite';

/** One readable file of everything that `entry` imports, but for packages. */
export async function bundle(root: string, entry: string, file: string): Promise<void> {
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    ssr: { external: true },
    build: {
      ssr: join(root, entry),
      outDir: dirname(file),
      emptyOutDir: false,
      minify: false,
      rolldownOptions: {
        cwd: root,
        output: {
          entryFileNames: basename(file),
          codeSplitting: false,
          comments: false,
          postBanner: '// Made by scripts/freeze-release.ts. Never edit it.',
        },
      },
    },
  });
}
