import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../../../shared/limits.ts';
import { type Finding, finding } from '../../../shared/solutions/findings.ts';
import { TOO_LARGE_TO_CHECK, Unreadable } from '../../../shared/solutions/result.ts';

const REASONS: Readonly<Record<string, Finding>> = {
  ENOENT: finding('no-such-file', {}),
  EISDIR: finding('folder', {}),
  EACCES: finding('no-permission', {}),
};

/** `-` is standard input. Throws `Unreadable`, so that one bad file is a result like any other. */
export async function readText(file: string): Promise<string> {
  try {
    return legacyHookDecode(await readBytes(file));
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new Unreadable(REASONS[String(error.code)] ?? finding('file-error', { error: String(error.code) }));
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
  if (size > LIMITS.checkedBytes) throw new Unreadable(TOO_LARGE_TO_CHECK);
}
