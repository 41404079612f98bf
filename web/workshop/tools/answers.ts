// What src/making tells the workshop, as JSON.

import type { NamedBytes } from '../../src/protocol';

export interface Point {
  x: number;
  y: number;
}

export interface Problem {
  severity: 'error' | 'warning';
  file: string;
  line: number;
  column: number;
  message: string;
}

/** What a character stands for in a drawing, with the fields of a vault's legend. */
export interface Meaning {
  part?: string;
  terrain?: string[];
  monster?: string;
  mind?: string;
  item?: string;
  pick?: string;
}

export interface Inspection {
  ok: boolean;
  problems: Problem[];
  floors: { name: string; isGenerated: boolean }[];
  /** Of the drawing that was asked about, by character. Null if the files are too broken to tell. */
  key: Record<string, Meaning> | null;
  /** The icons that the pack names and the game lacks, as one more file. */
  icons?: NamedBytes;
}

export interface Thing {
  /** Its section in "art". */
  group: 'terrain' | 'monsters' | 'items' | 'callings' | 'boons' | 'statuses' | 'families';
  id: string;
  name: string;
  glyph: string;
  color: string;
  background?: string;
  layer?: 'ground' | 'cover' | 'air';
  isSolid?: boolean;
  outline?: string;
  isMirrored?: boolean;
  /** It comes from the pack that this one extends. */
  isInherited: boolean;
}

export interface Placed extends Point {
  key: string;
}

/** A map or a generated floor. Each cell is an index into `tiles`, whose entries are terrain ids from the ground up. */
export interface Cells {
  width: number;
  tiles: string[][];
  cells: number[];
  start: Point;
  mobs: Placed[];
  items: Placed[];
  signs: object[];
}

export interface Trial {
  status: 'won' | 'dead' | 'stuck';
  calling: string;
  floor: string;
  at: Point;
  floorsSeen: number;
  turns: number;
  cause: string;
}
