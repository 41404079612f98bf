// The list of the draft's files, and adding, renaming and deleting one.

import { byId, make } from '../dom';
import type { Draft } from '../drafts/draft';
import { isPlainPath } from '../drafts/files';
import type { Problem } from '../tools/answers';
import { ask, List } from '../widgets';

const ROOM = '##########\n#........#\n#.@......#\n#........#\n#......>.#\n#........#\n##########\n';
const VAULT = '#######\n#.....#\n......#\n#.....#\n#######\n';
const content = (body: string) => `{\n  "$schema": ".schemas/content.schema.json",\n  ${body}\n}\n`;

function monsterNamed(name: string): string {
  const id = name.toLowerCase().match(/[a-z0-9]+/g)?.join('_') ?? 'monster';
  const entry = `"id": "${id}", "name": ${JSON.stringify(name)}, "glyph": "${id.charAt(0)}", "color": "orange", "health": 6,`;
  return content(`"monsters": [\n    {\n      ${entry}\n      "attack": { "damage": [1, 3], "verb": "bite" }\n    }\n  ]`);
}

const KINDS: { label: string; path: (name: string) => string; text: (name: string) => string; next: string }[] = [
  { label: 'A map', path: (name) => `maps/${name}.txt`, text: () => ROOM, next: 'To make it a floor of the game, add { "map": "its name" } to "floors" in pack.json.' },
  { label: 'A vault', path: (name) => `vaults/${name}.txt`, text: () => VAULT, next: 'A vault is a room that turns up on generated floors.' },
  { label: 'A monster', path: (name) => `${name}.json`, text: monsterNamed, next: 'Paint it on a map, and choose its picture under Figures.' },
  { label: 'Items or anything else', path: (name) => `${name}.json`, text: () => content(''), next: 'Ctrl+Space lists what can go in it.' },
];

function order(a: string, b: string): number {
  const rank = (name: string) => (name === 'pack.json' ? 0 : name.includes('/') ? 2 : 1);
  return rank(a) - rank(b) || a.localeCompare(b, 'en');
}

export class FilesPanel {
  #list: List;
  #listed = '';

  constructor(
    private readonly draft: () => Draft,
    private readonly open: (name: string) => void,
  ) {
    this.#list = new List('Files', open);
    byId('files').append(this.#list.element);
    byId('add-file').onclick = () => this.#add();
    byId('rename-file').onclick = () => this.#rename(this.#list.chosen ?? '');
    byId('delete-file').onclick = () => this.#delete(this.#list.chosen ?? '');
  }

  show(chosen: string, problems: Problem[]): void {
    const broken = new Set(problems.filter(({ severity }) => severity === 'error').map(({ file }) => file));
    const choices = [...this.draft().files.keys()].sort(order).map((key) => ({
      key,
      label: key.replace(/.*\//, '') + (broken.has(key) ? ' (!)' : ''),
      group: /.*\//.exec(key)?.[0],
      className: broken.has(key) ? 'error' : '',
    }));
    const listed = JSON.stringify(choices);
    if (listed !== this.#listed) this.#list.fill(choices);
    this.#listed = listed;
    this.#list.mark(chosen);
    for (const id of ['rename-file', 'delete-file']) byId(id).toggleAttribute('disabled', chosen === 'pack.json');
  }

  #objectionTo(path: string): string {
    if (!isPlainPath(path)) return 'A name cannot be empty, begin with a dot, or hold any of \\ : * ? " < > |';
    const isTaken = [...this.draft().files.keys()].some((name) => name.toLowerCase() === path.toLowerCase());
    return isTaken ? `There is a ${path} already.` : '';
  }

  async #add(): Promise<void> {
    const name = make('input', { autofocus: true });
    const choice = make('select', {}, ...KINDS.map(({ label }) => new Option(label)));
    const kind = () => KINDS[choice.selectedIndex];
    const stem = () => name.value.trim().replace(/\.(json|txt)$/i, '');
    const path = () => kind()?.path(stem()) ?? '';
    const next = make('p', { role: 'status' }, kind()?.next ?? '');
    choice.onchange = () => (next.textContent = kind()?.next ?? '');
    const body = [make('label', {}, 'Kind', choice), make('label', {}, 'Name', name), next];
    if (!(await ask({ title: 'A new file', body, action: 'Add', objection: () => this.#objectionTo(path()) }))) return;
    this.draft().change([[path(), kind()?.text(stem())]]);
    this.open(path());
  }

  async #rename(old: string): Promise<void> {
    const name = make('input', { value: old });
    const objection = () => (name.value.trim() === old ? '' : this.#objectionTo(name.value.trim()));
    if (!(await ask({ title: `Rename ${old}`, body: [make('label', {}, 'Name', name)], action: 'Rename', objection }))) return;
    this.draft().change([
      [old, undefined],
      [name.value.trim(), this.draft().files.get(old)],
    ]);
    this.open(name.value.trim());
  }

  async #delete(name: string): Promise<void> {
    if (!(await ask({ title: `Delete ${name}?`, body: ['This cannot be undone.'], action: 'Delete' }))) return;
    this.draft().change([[name, undefined]]);
  }
}
