// The worker that knows the schemas: what may be typed where, and what it means.

import { getLanguageService, TextDocument } from 'vscode-json-languageservice';
import type { JSONSchema, MarkupContent, Range } from 'vscode-json-languageservice';
import { serve } from '../tools/calls';

export interface Span {
  from: number;
  to: number;
}

/** `text` is a snippet, with $1 where the cursor goes. */
export interface Suggestion extends Span {
  label: string;
  text: string;
  about: string;
}

let schemas: Record<string, JSONSchema> = {};
// A "$schema" is only ever looked up among our own.
const service = getLanguageService({
  schemaRequestService: (address) => Promise.resolve(JSON.stringify(schemas[address.replace(/.*\//, '')] ?? {})),
});

function schemaFor(name: string, text: string): string {
  if (name === 'pack.json') return 'pack';
  if (/(^|\/)terrainTypes\.json$/i.test(name)) return 'terrain-types';
  if (text.includes('"tiledversion"')) return '';
  return /^(maps|vaults)\//i.test(name) && text.includes('"terrainRows"') && !text.includes('"maps"') ? 'map' : 'content';
}

function opened(name: string, text: string) {
  const document = TextDocument.create(`draft:///${schemaFor(name, text)}.json`, 'jsonc', 1, text);
  const spanOf = ({ start, end }: Range): Span => ({ from: document.offsetAt(start), to: document.offsetAt(end) });
  return { document, json: service.parseJSONDocument(document), spanOf };
}

function plain(words: unknown): string {
  if (Array.isArray(words)) return words.map(plain).join('\n');
  const text = typeof words === 'string' ? words : ((words as MarkupContent | undefined)?.value ?? '');
  return text.replace(/\\(\W)/g, '$1').replaceAll('&nbsp;', ' ').trim();
}

const language = {
  start(texts: Record<string, string>): void {
    schemas = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, JSON.parse(text) as JSONSchema]));
    const uses = Object.keys(schemas).map((name) => ({ uri: `schema:///${name}`, fileMatch: [name.replace('.schema', '')] }));
    service.configure({ allowComments: true, schemas: uses });
  },

  async suggest(name: string, text: string, at: number): Promise<Suggestion[]> {
    const { document, json, spanOf } = opened(name, text);
    const list = await service.doComplete(document, document.positionAt(at), json);
    return (list?.items ?? []).flatMap(({ label, textEdit, documentation }) =>
      textEdit && 'range' in textEdit ? [{ ...spanOf(textEdit.range), label, text: textEdit.newText, about: plain(documentation) }] : [],
    );
  },

  async explain(name: string, text: string, at: number): Promise<(Span & { about: string }) | undefined> {
    const { document, json, spanOf } = opened(name, text);
    const hover = await service.doHover(document, document.positionAt(at), json);
    return hover?.range && { ...spanOf(hover.range), about: plain(hover.contents) };
  },

  async validate(name: string, text: string): Promise<(Span & { message: string })[]> {
    const { document, json, spanOf } = opened(name, text);
    const found = await service.doValidation(document, json, { comments: 'ignore', trailingCommas: 'ignore', schemaRequest: 'ignore' });
    return found.map(({ range, message }) => ({ ...spanOf(range), message: plain(message) }));
  },
};

export type LanguageFunctions = typeof language;

serve(language);
