// The page's side of src/app/protocol.hpp. Enumerations cross by position, so their order matters.

export type Bytes = Uint8Array<ArrayBuffer>;

export const VERBS = ['read', 'write', 'rotate', 'remove', 'list', 'lock', 'unlock'] as const;
export const RESULTS = ['done', 'missing', 'locked', 'failed'] as const;
export const PHASES = ['moved', 'down', 'up', 'cancelled'] as const;
export const POINTERS = ['left', 'right', 'finger'] as const;
export const WORKSHOP_OFFERS = ['none', 'workshop', 'remix'] as const;
export const SPANS = ['single', 'tile', 'wide', 'covered'] as const;

/** A cell's flags. */
export const BOLD = 1;
export const SHOWS_ARTWORK = 2;

/** The grid of cells, and the width of one in the artwork's pixels, of which `density` make a CSS pixel. */
export interface Size {
  columns: number;
  rows: number;
  isTouch: boolean;
  cellPixels: number;
  density: number;
}

/** What the game paints its artwork with, and on. */
export interface Easel {
  /** Fills a square mask with how much of each pixel the glyph covers. */
  glyph(glyph: number, side: number, em: number, mask: Uint8Array): void;
  /** The pixels are the module's own memory, and good only during the call. */
  show(pixels: ImageData): void;
}

/** Three words a cell: the glyph, flags << 24 | foreground, and span << 24 | background. */
export interface Screen {
  columns: number;
  rows: number;
  cells: Uint32Array;
}

export interface Button {
  id: string;
  label: string;
  onTouchBar: boolean;
}

export interface Words {
  title: string;
  lines: string[];
  news: string[];
  buttons: Button[];
}

export interface Sound {
  samples: Float32Array<ArrayBuffer>;
  rate: number;
}

export interface StorageJob {
  verb: (typeof VERBS)[number];
  name: string;
  bytes: Bytes;
}

export type Request =
  | ({ kind: 'storage'; id: number } & StorageJob)
  | { kind: 'download'; id: number; name: string; bytes: Bytes }
  | { kind: 'chooseFiles' }
  | { kind: 'shareLink'; id: number; fragment: Bytes }
  | { kind: 'copyText'; text: string }
  | { kind: 'forgetLink' }
  | { kind: 'display'; zoomPercent: number; fullscreen: boolean }
  | { kind: 'openWorkshop' }
  | { kind: 'quit' };

export interface Frame {
  screen?: Screen;
  hasNewArtwork?: boolean;
  words?: Words;
  /** The title of the game that is being shown. */
  game?: string;
  sounds: Sound[];
  requests: Request[];
  wakeAt?: number;
  wantsText: boolean;
  usedInput: boolean;
}

/** The answer to a request: what was read, or the cause of a failure. */
export interface Answer {
  result: (typeof RESULTS)[number];
  bytes?: Bytes | string;
}

export interface NamedBytes {
  name: string;
  bytes: Bytes;
}

export interface Launch {
  seed: string | null;
  edition: string | null;
  winter: string | null;
  daily: boolean;
  roam: string | null;
  replay: Bytes | null;
  workshop: (typeof WORKSHOP_OFFERS)[number];
}

export interface Key {
  code: string;
  character: number;
  shift: boolean;
  control: boolean;
}

export interface Pointer {
  phase: (typeof PHASES)[number];
  kind: (typeof POINTERS)[number];
  finger: number;
  x: number;
  y: number;
}
