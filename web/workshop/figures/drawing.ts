// Draws a pack's things on a canvas, flat and unlit.

import { make, penOf } from '../dom';
import type { Thing } from '../tools/answers';

export type Look = Pick<Thing, 'glyph' | 'color' | 'background' | 'layer' | 'isSolid' | 'outline' | 'isMirrored'>;

const SVG = 'http://www.w3.org/2000/svg';
const MOST_SHAPES = 2000;
const shapes = new Map<string, { path: Path2D; box: DOMRect }>();

export class Things {
  #byId: Map<string, Thing>;

  constructor(readonly all: Thing[] = []) {
    this.#byId = new Map(all.toReversed().map((thing) => [`${thing.group} ${thing.id}`, thing]));
  }

  find(group: Thing['group'], id: string | undefined): Thing | undefined {
    return this.#byId.get(`${group} ${id ?? ''}`);
  }
}

/** Only SVG can measure a path. */
function shapeOf(outline: string): { path: Path2D; box: DOMRect } {
  let shape = shapes.get(outline);
  if (!shape) {
    const svg = document.body.appendChild(document.createElementNS(SVG, 'svg'));
    svg.style.position = 'fixed';
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('d', outline);
    shape = { path: new Path2D(outline), box: path.getBBox() };
    svg.remove();
    if (shapes.size >= MOST_SHAPES) shapes.clear();
    shapes.set(outline, shape);
  }
  return shape;
}

export function drawThing(pen: CanvasRenderingContext2D, look: Look | undefined, x: number, y: number, side: number): void {
  if (!look) return;
  pen.save();
  pen.translate(x, y);
  if (look.layer === 'ground' || look.background) {
    pen.globalAlpha = look.layer === 'air' ? 0.5 : 1;
    pen.fillStyle = look.background ?? '#141318';
    pen.fillRect(0, 0, side, side);
  }
  pen.fillStyle = look.color;
  if (look.layer) {
    pen.globalAlpha = look.isSolid ? 0.45 : 0.08;
    pen.fillRect(0, 0, side, side);
  }
  pen.globalAlpha = 1;
  pen.translate(side / 2, side / 2);
  if (!look.layer) Object.assign(pen, { shadowColor: '#000', shadowBlur: 3 });
  if (look.outline) {
    const { path, box } = shapeOf(look.outline);
    const scale = (0.84 * side) / Math.max(box.width, box.height);
    pen.scale(look.isMirrored ? -scale : scale, scale);
    pen.translate(-box.x - box.width / 2, -box.y - box.height / 2);
    pen.fill(path);
  } else {
    Object.assign(pen, { font: `${Math.round(side * 0.75)}px monospace`, textAlign: 'center', textBaseline: 'middle' });
    pen.fillText(look.glyph, 0, side * 0.04);
  }
  pen.restore();
}

/** For beside a name. */
export function pictureOf(looks: (Look | undefined)[], side = 22): HTMLCanvasElement {
  const pixels = Math.round(side * devicePixelRatio);
  const canvas = make('canvas', { width: pixels, height: pixels, ariaHidden: 'true' });
  canvas.style.width = canvas.style.height = `${side}px`;
  for (const look of looks) drawThing(penOf(canvas), look, 0, 0, pixels);
  return canvas;
}
