import { readFileSync } from 'node:fs';
import { join } from 'node:path';

// Built, this file lies one folder deeper, in dist.
export const PACKAGE_ROOT: string = join(import.meta.dirname, import.meta.filename.endsWith('.ts') ? '..' : '../..');
export const VERSION: string = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version;
