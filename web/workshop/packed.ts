// What web/tools/workshop.mjs has packed into the page. The module and the icons are unpacked where they are used.

import { unpack } from '../src/module';
import { byId } from './dom';

export interface Example {
  id: string;
  title: string;
  about: string;
  files: Record<string, string>;
}

export interface Sources {
  examples: Example[];
  /** By file name. */
  schemas: Record<string, string>;
  scripts: { tools: string; language: string; frame: string };
}

export interface GamePage {
  html: string;
  licenses: string;
}

/** Each icon's outline, by its name. */
export type Icons = Record<string, string>;

export function packedText(part: 'sources' | 'game' | 'wasm' | 'icons'): string {
  return byId(`packed-${part}`).textContent;
}

export async function unpackJson(text: string): Promise<unknown> {
  return JSON.parse(new TextDecoder().decode(await unpack(text)));
}

let unpacked: [Sources, GamePage];

/** Before either of the two below. */
export async function unpackSources(): Promise<void> {
  unpacked = [(await unpackJson(packedText('sources'))) as Sources, (await unpackJson(packedText('game'))) as GamePage];
}

export const sources = (): Sources => unpacked[0];
export const gamePage = (): GamePage => unpacked[1];
