import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../../../shared/limits.ts';
import { TOO_LARGE } from '../../../shared/solutions/check.ts';
import { Unreadable } from '../../../shared/solutions/result.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Name the files in it.',
  EACCES: 'You have no permission to read it.',
};

/** `-` is standard input. Throws `Unreadable`, so that one bad file is a result like any other. */
export async function readText(file: string): Promise<string> {
  try {
    return legacyHookDecode(await readBytes(file));
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new Unreadable(REASONS[String(error.code)] ?? `It cannot be read (${error.code}).`);
  }
}

async function readBytes(file: string): Promise<Uint8Array> {
  const entry = file === '-' ? undefined : await stat(file);
  ensureWithinLimit(entry?.size ?? 0);
  if (entry?.isFile()) return readFile(file);
  // A pipe has no size, and a program with no base case never closes it.
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of entry ? createReadStream(file) : process.stdin) {
    size += chunk.length;
    ensureWithinLimit(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function ensureWithinLimit(size: number): void {
  if (size > LIMITS.checkedBytes) throw new Unreadable(TOO_LARGE.message);
}
