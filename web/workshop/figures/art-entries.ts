// Where a thing's figure is written in the draft, and changing it.

import type { Draft } from '../drafts/draft';
import { jsonFiles, textOf } from '../drafts/files';
import type { Files } from '../drafts/files';
import { nodeAt, valueAt, withValue } from '../json-edits';
import type { Thing } from '../tools/answers';

export interface Figure {
  icon?: string;
  outline?: string;
  dots?: string[];
}

const NEW_FILE = '// The figures that things have in tiles.\n{\n  "$schema": ".schemas/content.schema.json",\n  "art": {}\n}\n';

/** The file that has the thing's entry, or else its group, or else any art. */
function fileFor(files: Files, { group, id }: Thing): string {
  const candidates = jsonFiles(files).filter(([, text]) => text.includes('"art"'));
  const having = (...path: string[]) => candidates.find(([, text]) => nodeAt(text, path))?.[0];
  return having('art', group, id) ?? having('art', group) ?? having('art') ?? 'art.json';
}

export function figureOf(files: Files, thing: Thing): Figure {
  const entry = valueAt(textOf(files, fileFor(files, thing)), ['art', thing.group, thing.id]);
  return typeof entry === 'string' ? { icon: entry } : typeof entry === 'object' && entry ? entry : {};
}

/** The entry's other fields, such as its size, stay. With no figure, the thing is drawn as its glyph. */
export function setFigure(draft: Draft, thing: Thing, figure: Figure | undefined): void {
  const others = Object.entries(figureOf(draft.files, thing)).filter(([field]) => !['icon', 'outline', 'dots'].includes(field));
  const kept = figure ? others : others.filter(([field]) => field === 'style');
  const entry = kept.length > 0 ? { ...figure, ...Object.fromEntries(kept) } : (figure?.icon ?? figure ?? null);
  const file = fileFor(draft.files, thing);
  draft.change([[file, withValue(textOf(draft.files, file) || NEW_FILE, ['art', thing.group, thing.id], entry)]]);
}
