// A draft's files, and how they become bytes and back.

import type { Bytes, NamedBytes } from '../../src/protocol';

/** Text, unless the file is not UTF-8. */
export type Contents = string | Bytes;
/** By path within the pack. */
export type Files = ReadonlyMap<string, Contents>;

/** As in src/loading/load.hpp. */
export const MOST_FILES = 5000;

const encoder = new TextEncoder();

export function asBytes(files: Files): NamedBytes[] {
  return [...files].map(([name, contents]) => ({ name, bytes: typeof contents === 'string' ? encoder.encode(contents) : contents }));
}

export function contentsOf({ name, bytes }: NamedBytes): Contents {
  try {
    return /\.xp$/i.test(name) ? bytes : new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    return bytes;
  }
}

export function textOf(files: Files, name: string): string {
  const contents = files.get(name);
  return typeof contents === 'string' ? contents : '';
}

export function jsonFiles(files: Files): [name: string, text: string][] {
  return [...files.keys()].filter((name) => /\.json$/i.test(name)).map((name) => [name, textOf(files, name)]);
}

/** Whether a path stays inside the pack's folder, and can be unzipped on any system. */
export function isPlainPath(path: string): boolean {
  return path.length <= 200 && path.split('/').every((part) => /^[^.\p{Cc}\\:*?"<>|][^\p{Cc}\\:*?"<>|]*$/u.test(part));
}

/** The files in and under the folder of the topmost pack.json, if there is one. */
export function packAmong(opened: NamedBytes[]): Files | undefined {
  const roots = opened.filter(({ name }) => /(^|\/)pack\.json$/i.test(name)).map(({ name }) => name.replace(/[^/]*$/, ''));
  const [root] = roots.sort((a, b) => a.length - b.length);
  if (root === undefined) return undefined;
  const inside = opened.filter(({ name }) => name.startsWith(root));
  if (inside.length > MOST_FILES) throw new Error(`That is over ${MOST_FILES} files, which is the limit.`);
  const odd = inside.find(({ name }) => !isPlainPath(name.slice(root.length)));
  if (odd) throw new Error(`The pack has a file called ${odd.name.slice(0, 200)}, which is not a name that a folder can hold.`);
  const pathOf = (name: string) => name.slice(root.length).replace(/^pack\.json$/i, 'pack.json');
  const files = new Map<string, Contents>();
  for (const file of inside) {
    const path = pathOf(file.name);
    if (files.has(path)) throw new Error(`The pack has two files called ${path}. Keep only one of them.`);
    files.set(path, contentsOf(file));
  }
  return files;
}
