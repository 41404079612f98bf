// Finds the maps and vaults in a draft's text.

import type { JSONPath, Node } from 'jsonc-parser';
import { findNodeAtLocation } from 'jsonc-parser';
import { jsonFiles, textOf } from '../drafts/files';
import type { Files } from '../drafts/files';
import { treeOf } from '../json-edits';

export interface InFile {
  file: string;
  path: JSONPath;
}

export interface Place {
  section: 'maps' | 'vaults';
  id: string;
  /** Its path is empty for a .txt, and for a file from another tool. */
  rows: InFile;
  /** It is from another tool, and its rows are not text that can be painted. */
  isForeign: boolean;
  /** Its entry in the section, if it has one. */
  entry?: InFile;
}

export const keyOf = ({ section, id }: Pick<Place, 'section' | 'id'>) => `${section}/${id}`;

const child = (node: Node | undefined, field: string) => node && findNodeAtLocation(node, [field]);

function placeOfFile(files: Files, file: string): Place | undefined {
  const [, folder, id = '', ending = ''] = /^(maps|vaults)\/(.+)\.(txt|json|xp|csv|tsv|tmx|tmj)$/i.exec(file) ?? [];
  if (!folder || /(^|\/)(readme|licen[cs]e|notes$|terrainTypes$)/i.test(id)) return undefined;
  const text = textOf(files, file);
  const place = { section: folder.toLowerCase() as Place['section'], id };
  if (ending.toLowerCase() === 'json' && !text.includes('"tiledversion"')) {
    return child(treeOf(text), 'terrainRows') && { ...place, rows: { file, path: ['terrainRows'] }, isForeign: false };
  }
  return { ...place, rows: { file, path: [] }, isForeign: ending.toLowerCase() !== 'txt' || text.includes('\t') };
}

export function placesIn(files: Files): Place[] {
  const places = new Map<string, Place>();
  for (const file of files.keys()) {
    const place = placeOfFile(files, file);
    if (place) places.set(keyOf(place), place);
  }
  for (const [file, text] of jsonFiles(files).filter(([, text]) => /"(maps|vaults)"/.test(text))) {
    const tree = treeOf(text);
    for (const [section, rowsField] of [['maps', 'terrainRows'], ['vaults', 'rows']] as const) {
      const list = child(tree, section);
      list?.children?.forEach((node, index) => {
        const [name, value] = list.type === 'object' ? (node.children ?? []) : [child(node, 'id'), node];
        const id = String(name?.value);
        const entry = { file, path: [section, list.type === 'object' ? id : index] };
        const rows = child(value, rowsField)?.type === 'array' && { file, path: [...entry.path, rowsField] };
        const drawn = rows ? { section, id, rows, isForeign: false } : places.get(keyOf({ section, id }));
        if (drawn) places.set(keyOf(drawn), { ...drawn, entry });
      });
    }
  }
  return [...places.values()].sort((a, b) => a.section.localeCompare(b.section));
}
