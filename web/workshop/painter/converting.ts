// Turns a map from another tool into one that can be painted.

import { withValue } from '../json-edits';
import type { Contents, Files } from '../drafts/files';
import type { Cells, Meaning, Point } from '../tools/answers';
import { Drawing, START } from './drawing';
import type { Place } from './places';

/** The changes to the draft. A placeholder becomes floor. */
export function converted(files: Files, place: Place, key: Record<string, Meaning>, map: Cells): Map<string, Contents | undefined> {
  const file = `maps/${place.id}.json`;
  const blank = Array.from({ length: map.cells.length / map.width }, () => '    ""').join(',\n');
  const text = `{\n  "terrainRows": [\n${blank}\n  ]\n}\n`;
  const drawing = new Drawing(
    new Map([...files, [file, map.signs.length > 0 && !place.entry ? withValue(text, ['signs'], map.signs) : text]]),
    { ...place, rows: { file, path: ['terrainRows'] }, isForeign: false },
    key,
  );
  map.tiles.forEach((layers, tile) => {
    const cells = map.cells.flatMap((each, index): Point[] => (each === tile ? [{ x: index % map.width, y: Math.floor(index / map.width) }] : []));
    const isPlaceholder = layers.some((id) => id.startsWith(`${place.id}/placeholder`));
    if (layers.length > 0) drawing.paint(cells, isPlaceholder ? (key['.'] ?? {}) : { terrain: layers });
  });
  drawing.paint([map.start], START);
  for (const { key: item, ...at } of map.items) drawing.paint([at], { item });
  for (const { key: monster, ...at } of map.mobs) drawing.paint([at], { monster });
  return new Map<string, Contents | undefined>([[place.rows.file, undefined], ...drawing.changes]);
}
