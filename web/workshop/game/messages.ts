// What passes between the workshop and the frame that the game runs in.

import type { Bytes, NamedBytes } from '../../src/protocol';

export type Order =
  | { kind: 'load'; files: NamedBytes[] }
  | { kind: 'restart'; seed?: number; floor?: number }
  | { kind: 'playFrom'; section: string; id: string; x: number; y: number }
  | { kind: 'rewind'; moment: number }
  | { kind: 'watch'; run: Bytes }
  | { kind: 'focus' };

export interface TraceLine {
  owner: string;
  isTrigger: boolean;
  /** The trigger's moment, or the effect, as JSON. */
  what: string;
  target: string;
  /** Why it did not happen, or empty. */
  stoppedBy: string;
  times: number;
}

export interface Position {
  turn: number;
  moment: number;
  lastMoment: number;
  trace: TraceLine[];
}

export type News =
  | { kind: 'ready' | 'loaded' | 'leave' }
  | { kind: 'focus'; hasFocus: boolean }
  | { kind: 'dropped'; files: NamedBytes[]; failure?: string }
  | ({ kind: 'position' } & Position);
