// The worker that holds the C++ of src/making, so that checking a pack never holds up typing.

import { Module, namesAndBytes, unpack } from '../../src/module';
import type { Argument } from '../../src/module';
import type { Bytes, NamedBytes } from '../../src/protocol';
import { unpackJson } from '../packed';
import type { GamePage, Icons } from '../packed';
import type { Cells, Inspection, Thing, Trial } from './answers';
import { serve } from './calls';

let module = new Module();
let wasm: Bytes;
let packedIcons = '';
let allIcons: Map<string, string> | undefined;

async function unpackIcons(): Promise<Map<string, string>> {
  return (allIcons ??= new Map(Object.entries((await unpackJson(packedIcons)) as Icons)));
}

/** After a trap, such as running out of memory, the next call gets a fresh module. */
async function answer(name: string, numbers: Argument[] = [], strings: (string | Bytes)[] = []): Promise<unknown> {
  try {
    module.call(name, numbers, strings);
    return JSON.parse(module.takeText());
  } catch (cause) {
    await (module = new Module()).load(wasm);
    throw cause;
  }
}

async function iconsFor(files: NamedBytes[]): Promise<NamedBytes | undefined> {
  const wanted = (await answer('icons_wanted', [], namesAndBytes(files))) as string[];
  if (wanted.length === 0) return undefined;
  const icons = await unpackIcons();
  const found = wanted.filter((name) => icons.has(name)).map((name) => [name, { body: ` d="${icons.get(name) ?? ''}"` }] as const);
  const set = JSON.stringify({ icons: Object.fromEntries(found) });
  const name = (await answer('file_of_icons', [], [set, ...namesAndBytes(files)])) as string;
  return { name, bytes: module.takeBytes() };
}

const withIcons = (files: NamedBytes[], extra: NamedBytes | undefined) => namesAndBytes(extra ? [...files, extra] : files);

const tools = {
  async start(packedWasm: string, packedIconSet: string): Promise<void> {
    packedIcons = packedIconSet;
    await module.load((wasm = await unpack(packedWasm)));
  },

  /** The calls below are about the last pack that could be read. `drawing` is such as "maps/yard", or empty. */
  async inspect(files: NamedBytes[], drawing: string): Promise<Inspection> {
    const extra = await iconsFor(files);
    return { ...((await answer('inspect', [], [drawing, ...withIcons(files, extra)])) as Inspection), icons: extra };
  },
  things: () => answer('things') as Promise<Thing[]>,
  floor: (index: number, seed: number) => answer('floor_cells', [index, seed]) as Promise<Cells | null>,
  map: (id: string) => answer('map_cells', [], [id]) as Promise<Cells | null>,

  async letBotPlay(seed: number): Promise<{ trial: Trial; run: Bytes } | undefined> {
    const trial = (await answer('let_bot_play', [seed])) as Trial | null;
    return trial ? { trial, run: module.takeBytes() } : undefined;
  },

  /** Nothing if the pack has errors. With a `workshop`, the game offers Remix. */
  async exportPage(files: NamedBytes[], { html, licenses }: GamePage, workshop: string | undefined): Promise<Bytes | undefined> {
    const strings = [html, licenses, workshop ?? '', ...withIcons(files, await iconsFor(files))];
    return (await answer('export_page', [workshop !== undefined], strings)) ? module.takeBytes() : undefined;
  },

  /** Those whose name has every word, with a whole word's matches first. */
  async findIcons(query: string, most: number): Promise<{ found: [name: string, outline: string][]; total: number }> {
    const words = query.toLowerCase().match(/[a-z0-9]+/g) ?? [];
    const rank = (name: string) => (words.every((word) => name.split('-').includes(word)) ? 0 : 100) + name.length;
    const found = [...(await unpackIcons())].filter(([name]) => words.every((word) => name.includes(word)));
    if (words.length > 0) found.sort(([a], [b]) => rank(a) - rank(b));
    return { found: found.slice(0, most), total: found.length };
  },
};

export type ToolFunctions = typeof tools;

serve(tools);
