// The cells that each tool covers.

import type { Point } from '../tools/answers';

export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number) => Math.round(start + ((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({ x: along(from.x, to.x, step), y: along(from.y, to.y, step) }));
}

/** Its edge only. */
export function boxBetween(from: Point, to: Point): Point[] {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return corners.flatMap((corner, index) => lineBetween(corner, corners[index + 1] ?? from));
}

/** The cells like `from` that join it side by side. `glyphAt` gives nothing off the drawing. */
export function patchAround(from: Point, glyphAt: (at: Point) => string | undefined): Point[] {
  const glyph = glyphAt(from);
  const cells = glyph === undefined ? [] : [from];
  const seen = new Set([`${from.x} ${from.y}`]);
  for (const { x, y } of cells) {
    for (const next of [{ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 }]) {
      if (glyphAt(next) !== glyph || seen.has(`${next.x} ${next.y}`)) continue;
      seen.add(`${next.x} ${next.y}`);
      cells.push(next);
    }
  }
  return cells;
}
