// Changes one value in a JSON file, and leaves its comments and layout as they are.

import { findNodeAtLocation, getNodeValue, parseTree } from 'jsonc-parser';
import type { JSONPath, Node } from 'jsonc-parser';

export function treeOf(text: string): Node | undefined {
  return parseTree(text, [], { allowTrailingComma: true });
}

export function nodeAt(text: string, path: JSONPath): Node | undefined {
  const tree = treeOf(text);
  return tree && findNodeAtLocation(tree, path);
}

export function valueAt(text: string, path: JSONPath): unknown {
  const node = nodeAt(text, path);
  return node && (getNodeValue(node) as unknown);
}

/** On one line, and spaced as the examples are. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}: ${inline(each)}`).join(', ')} }`;
}

const endOf = (node: Node) => node.offset + node.length;
const splice = (text: string, from: number, to: number, insert = '') => text.slice(0, from) + insert + text.slice(to);

/** After the last entry and any comment on its line, and on a line of its own if that entry is. */
function append(text: string, parent: Node, entry: string): string {
  const last = parent.children?.at(-1);
  if (!last) return splice(text, parent.offset + 1, parent.offset + 1, parent.type === 'object' ? ` ${entry} ` : entry);
  const indent = /\n[ \t]*/.exec(text.slice(text.lastIndexOf('\n', last.offset), last.offset + 1))?.[0];
  const isBroken = indent !== undefined && text.slice(parent.offset, last.offset).includes('\n');
  if (!isBroken) return splice(text, endOf(last), endOf(last), `, ${entry}`);
  const [tail = '', comma] = /^([ \t]*,)?([ \t]*\/\/.*)?/.exec(text.slice(endOf(last), endOf(parent) - 1)) ?? [];
  return splice(text, endOf(last), endOf(last) + tail.length, (comma ? '' : ',') + tail + indent + entry);
}

/** Makes whatever is missing on the way. An index past the end of a list adds to it. */
export function withValue(text: string, path: JSONPath, value: unknown): string {
  const tree = treeOf(text);
  const node = tree && findNodeAtLocation(tree, path);
  const key = path.at(-1);
  if (node) return splice(text, node.offset, endOf(node), inline(value));
  if (key === undefined) return `${text}${inline(value)}\n`;
  const parent = tree && findNodeAtLocation(tree, path.slice(0, -1));
  const isIndex = typeof key === 'number';
  if (parent?.type !== (isIndex ? 'array' : 'object')) {
    return withValue(text, path.slice(0, -1), isIndex ? [value] : { [key]: value });
  }
  return append(text, parent, (isIndex ? '' : `${JSON.stringify(key)}: `) + inline(value));
}

export function without(text: string, path: JSONPath): string {
  const node = nodeAt(text, path);
  const entry = node?.parent?.type === 'property' ? node.parent : node;
  const siblings = entry?.parent?.children;
  if (!entry || !siblings) return text;
  const before = /\n?[ \t]*$/.exec(text.slice(Math.max(0, entry.offset - 200), entry.offset))?.[0] ?? '';
  const comma = /^\s*,/.exec(text.slice(endOf(entry)))?.[0] ?? '';
  const cut = splice(text, entry.offset - before.length, endOf(entry) + comma.length);
  const previous = siblings[siblings.indexOf(entry) - 1];
  if (comma || !previous) return cut;
  return cut.slice(0, endOf(previous)) + cut.slice(endOf(previous)).replace(/^\s*,/, '');
}

/** Rewrites only the strings of a list that differ. */
export function withStrings(text: string, path: JSONPath, strings: string[]): string {
  const old = nodeAt(text, path)?.children ?? [];
  for (let index = old.length - 1; index >= strings.length; index--) text = without(text, [...path, index]);
  for (let index = Math.min(old.length, strings.length) - 1; index >= 0; index--) {
    const node = old[index];
    if (node && node.value !== strings[index]) text = splice(text, node.offset, endOf(node), JSON.stringify(strings[index]));
  }
  for (let index = old.length; index < strings.length; index++) text = withValue(text, [...path, index], strings[index]);
  return text;
}
