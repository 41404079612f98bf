// What can be painted with, and how each looks and is called.

import type { Look, Things } from '../figures/drawing';
import type { Meaning, Thing } from '../tools/answers';
import { nameOfBrush, START, VOID } from './drawing';
import type { Brush, Drawing } from './drawing';

const marker = (glyph: string, color: string, more: Partial<Look> = {}): Look => ({ glyph, color, ...more });
const ground = { layer: 'ground' } as const;

/** A vault's parts are made of whatever the floor around it is. */
const PARTS: Partial<Record<string, Look>> = {
  floor: marker('·', '#8a8070', ground),
  wall: marker('#', '#9a90b0', { ...ground, isSolid: true }),
  door: marker('+', '#c08850', ground),
  stack: marker('%', '#b88858', { ...ground, isSolid: true }),
  gulf: marker('_', '#8878c0', { ...ground, background: '#000' }),
  bridge: marker('=', '#c89858', ground),
  causeway: marker('=', '#a0a0b0', ground),
  exit: marker('>', '#e8e0ff', ground),
  brazier: marker('*', '#ffb040', ground),
};
const PICKS: Partial<Record<string, Look>> = {
  monster: marker('m', '#ff8070'),
  loot: marker('?', '#70c8ff'),
  prize: marker('$', '#ffe696'),
  oil: marker('!', '#ffb040'),
};

export interface Offer {
  brush: Brush;
  group: string;
}

export class Brushes {
  #floor: Meaning;
  #isVault: boolean;

  constructor(
    private readonly things: Things,
    private readonly drawing: Drawing,
  ) {
    this.#floor = drawing.key.get('.') ?? {};
    this.#isVault = drawing.place.section === 'vaults';
  }

  /** Undefined for a character that stands for nothing. */
  ofGlyph(glyph: string): Brush | undefined {
    return this.drawing.key.get(glyph) ?? (glyph === START || glyph === VOID ? glyph : undefined);
  }

  /** From the ground up. */
  looksOf(brush: Brush): (Look | undefined)[] {
    if (brush === VOID) return [];
    if (brush === START) return [...this.looksOf(this.#floor), marker('@', '#ffe696')];
    const standsOnFloor = !this.#isVault && !brush.terrain;
    const terrain = (standsOnFloor ? this.#floor : brush).terrain?.map((id) => this.things.find('terrain', id)) ?? [];
    return [
      this.#isVault ? PARTS[brush.part ?? 'floor'] : undefined,
      ...terrain,
      PICKS[brush.pick ?? ''],
      this.things.find('items', brush.item),
      this.things.find('monsters', brush.monster),
    ];
  }

  labelOf(brush: Brush): string {
    if (typeof brush === 'string') return brush === START ? 'the start' : 'nothing';
    const { part, terrain = [], monster, mind, item, pick } = brush;
    const nameOf = (group: Thing['group'], id: string | undefined) => this.things.find(group, id)?.name ?? id;
    const names = [nameOf('monsters', monster), mind, nameOf('items', item), pick && `any ${pick}`, nameOf('terrain', terrain.at(-1))];
    return names.filter(Boolean).join(', ') || (part === 'outside' ? 'outside the vault' : `the floor's ${part ?? 'ground'}`);
  }

  /** What is in the drawing already, then what the draft defines, then the rest. */
  all(): Offer[] {
    const drawn = [...new Set(this.drawing.rows.flat())].flatMap((glyph) => this.drawing.key.get(glyph) ?? []);
    const parts = [...Object.keys(PARTS).map((part) => (part === 'floor' ? {} : { part })), ...Object.keys(PICKS).map((pick) => ({ pick }))];
    const offers: Offer[] = [
      ...(this.#isVault ? [VOID] as const : [START, VOID] as const).map((brush) => ({ brush, group: 'in this drawing' })),
      ...drawn.map((brush) => ({ brush, group: 'in this drawing' })),
      ...(this.#isVault ? parts : []).map((brush) => ({ brush, group: 'from the floor around it' })),
      ...[false, true].flatMap((isInherited) => this.things.all.filter((thing) => thing.isInherited === isInherited).flatMap((thing) => this.#offerOf(thing))),
    ];
    const seen = new Set<string>();
    return offers.filter(({ brush }) => !seen.has(nameOfBrush(brush)) && seen.add(nameOfBrush(brush)));
  }

  #offerOf({ group, id, layer, isInherited }: Thing): Offer[] {
    const heading = group + (isInherited ? ' of the core game' : '');
    if (group === 'monsters') return [{ brush: { monster: id }, group: heading }];
    if (group === 'items') return [{ brush: { item: id }, group: heading }];
    if (group !== 'terrain') return [];
    const under = layer === 'ground' || this.#isVault ? [] : (this.#floor.terrain?.slice(0, 1) ?? []);
    const brush = { terrain: [...under, id] };
    // Terrain that one map defines for itself has no name outside it.
    const isUsable = !id.slice(1).includes('/') || [...this.drawing.key.values()].some(({ terrain }) => terrain?.includes(id));
    return isUsable ? [{ brush, group: heading }] : [];
  }
}
