// What web/tools/workshop.mjs has packed into the page. Each part is unpacked only when it is needed.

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

function lazily(part: 'sources' | 'game'): () => unknown {
  let value: unknown;
  return () => (value ??= JSON.parse(new TextDecoder().decode(unpack(packedText(part)))) as unknown);
}

export const sources = lazily('sources') as () => Sources;
export const gamePage = lazily('game') as () => GamePage;
