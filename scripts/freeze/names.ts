// The names that a built package offers to programs and to shell scripts.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { API, type Checker, SymbolFlags, type Symbol as TypeScriptSymbol } from 'typescript/sync';

/** Lists of names, each under a heading such as `hanoi-live/client: type Room`. */
export type Names = Record<string, string[]>;

interface Package {
  readonly name: string;
  readonly bin: Record<string, string>;
  readonly exports: Record<string, { readonly types: string; readonly default: string }>;
}

export async function namesIn(root: string): Promise<Names> {
  const { name, bin, exports }: Package = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const names: Names = {};
  for (const [path, files] of Object.entries(exports)) {
    const entry = posix.join(name, path);
    names[`${entry}: values`] = Object.keys(await import(pathToFileURL(join(root, files.default)).href)).sort();
    Object.assign(names, declaredIn(join(root, files.types), entry));
  }
  for (const [command, file] of Object.entries(bin)) Object.assign(names, await helpOf(join(root, file), [command]));
  return { ...names, 'other environment variables': variablesReadIn(join(root, 'dist')) };
}

function declaredIn(file: string, entry: string): Names {
  const api = new API();
  try {
    const { checker } = api.createProgram([file], { strict: true, types: [] }).getProject();
    const module = checker.getSymbolOfSourceFile(file);
    if (!module) throw new Error(`${file} is not a module.`);
    const exported = checker.getExportsOfModule(module);
    const names: Names = { [`${entry}: declarations`]: exported.map(({ name }) => name).sort() };
    for (const symbol of exported) {
      const members = membersOf(checker, symbol);
      if (members.length > 0) names[`${entry}: type ${symbol.name}`] = members;
    }
    return names;
  } finally {
    api.close();
  }
}

/** The strings of a union such as `RefusalCode`, or else the public fields and methods. */
function membersOf(checker: Checker, exported: TypeScriptSymbol): string[] {
  const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  if (!(symbol.flags & SymbolFlags.Type)) return [];
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const members = (type.isUnionType() ? type.getTypes() : [type]).flatMap((part) => {
    if (part.isStringLiteralType()) return [part.value];
    if (checker.isArrayLikeType(part)) return [];
    return checker.getPropertiesOfType(part).map(({ name }) => name);
  });
  // Private members and symbols have made-up names.
  return [...new Set(members)].filter((name) => !/[#@]/.test(name)).sort();
}

/** What `--help` lists for a command, and for each of its subcommands. */
async function helpOf(file: string, words: readonly string[]): Promise<Names> {
  const { stdout } = await promisify(execFile)(process.execPath, [file, ...words.slice(1), '--help']);
  const lines = (heading: string): string[] =>
    new RegExp(`^${heading}:\n(.*?)(\n\n|\n?$(?![^]))`, 'ms').exec(stdout)?.[1]?.split(/\n(?= {2}\S)/) ?? [];
  const flags = lines('Options').flatMap((line) => {
    const spellings =
      line
        .trim()
        .split(/ {2}/)[0]
        ?.match(/(?<=^| )-[\w-]+/g) ?? [];
    const variable = /\(env:\s+(\w+)\)/.exec(line)?.[1];
    return variable ? [...spellings, `${variable} for ${spellings.at(-1)}`] : spellings;
  });
  const subcommands = lines('Commands')
    .flatMap((line) => /[\w-]+/.exec(line) ?? [])
    .filter((name) => name !== 'help');
  const below = await Promise.all(subcommands.map((name) => helpOf(file, [...words, name])));
  return Object.assign({ [`command ${words.join(' ')}`]: [...subcommands, ...flags] }, ...below);
}

function variablesReadIn(dist: string): string[] {
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((file) => /^(?!web).*\.js$/.test(file));
  const read = files.flatMap((file) => readFileSync(join(dist, file), 'utf8').match(/(?<=process\.env\.)\w+/g) ?? []);
  return [...new Set(read)].sort();
}
