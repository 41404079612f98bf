// Completion and hover help for JSON: fields from the schemas, and ids from the pack.

import { autocompletion, snippet } from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { getLocation } from 'jsonc-parser';
import { make } from '../dom';
import type { Thing } from '../tools/answers';
import type { Remote } from '../tools/calls';
import type { LanguageFunctions } from './language-worker';

export type Language = Remote<LanguageFunctions>;

const FIELDS_THAT_NAME: Record<Thing['group'], string[]> = {
  monsters: ['monster', 'mobs'],
  items: ['item', 'items', 'kit', 'carries', 'key'],
  statuses: ['status', 'has'],
  terrain: ['terrain', 'opensTo', 'becomes', 'rim', 'wall', 'floor', 'door', 'exit'],
  boons: ['boon', 'boons'],
  callings: ['calling'],
  families: ['family'],
};

/** The language service writes $1 and escapes with a backslash. CodeMirror writes ${1}. */
function asTemplate(text: string): string {
  return text.replace(/\$(\d)/g, '${$1}').replace(/\\([\\$])/g, '$1');
}

async function suggestIds(text: string, at: number, things: () => Promise<Thing[]>): Promise<CompletionResult | null> {
  const { path, previousNode: node, isAtPropertyKey } = getLocation(text, at);
  if (isAtPropertyKey || node?.type !== 'string' || at >= node.offset + node.length) return null;
  const fields = path.filter((part) => typeof part === 'string');
  const field = fields.includes('mobs') && fields.at(-1) === 'key' ? 'mobs' : (fields.at(-1) ?? '');
  if (!Object.values(FIELDS_THAT_NAME).flat().includes(field)) return null;
  const named = (await things()).filter(({ group }) => FIELDS_THAT_NAME[group].includes(field));
  const options = named.map(({ id, name, isInherited }) => ({ label: id, detail: name === id ? '' : name, boost: isInherited ? 0 : 1 }));
  return { from: node.offset + 1, options };
}

export function assistance(language: Language, name: string, things: () => Promise<Thing[]>): Extension {
  const fromSchema = async ({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> => {
    if (!explicit && !/["\w]/.test(state.sliceDoc(pos - 1, pos))) return null;
    const suggestions = await language.call('suggest', name, state.doc.toString(), pos);
    const [first] = suggestions;
    if (!first) return null;
    const isQuoted = state.sliceDoc(first.from, first.from + 1) === '"';
    if (!explicit && isQuoted && pos === first.to && first.to - first.from > 1) return null; // past the closing quote
    const options = suggestions.map(
      ({ label, text, about }): Completion => ({
        label: label.replace(/^"|"$/g, ''),
        info: about || undefined,
        apply: (view, completion, from, to) => {
          snippet(asTemplate(text))(view, completion, isQuoted ? from - 1 : from, to + first.to - pos);
        },
      }),
    );
    return { from: isQuoted ? first.from + 1 : first.from, options };
  };
  const fromPack = ({ state, pos }: CompletionContext) => suggestIds(state.doc.toString(), pos, things);
  const help = hoverTooltip(async ({ state }, pos) => {
    const found = await language.call('explain', name, state.doc.toString(), pos);
    if (!found?.about) return null;
    return { pos: found.from, end: found.to, create: () => ({ dom: make('div', { className: 'cm-help' }, found.about) }) };
  }, { hideOnChange: true });
  return [autocompletion({ override: [fromSchema, fromPack], icons: false }), help];
}
