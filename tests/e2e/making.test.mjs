// Follows docs/making.md as a reader would. Every file, edit and command is taken from the page, in its order.
import assert from 'node:assert/strict';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { root, run, tempFolder } from './support/program.mjs';
import { needsTerminal, openTerminal } from './support/terminal.mjs';
import { describeInBrowser } from './web/browser.mjs';

const page = readFileSync(join(root, 'docs/making.md'), 'utf8');

const block = /^```(?<kind>\w+) ?(?<name>.*)\n(?<body>[^]*?)^```/;
const edit = /[Ii]n `(?<file>[^`]+)`, change `(?<from>[^`]+)` to `(?<to>[^`]+)`/;
const consoleEntry = /Type `(?<wish>[^`]+)` and press Enter/;
const anyStep = new RegExp([block, edit, consoleEntry].map(({ source }) => source).join('|'), 'gm');

class Reader {
  folder = tempFolder();
  done = [];

  constructor(t) {
    this.t = t;
  }

  path(name) {
    return join(this.folder, name);
  }

  async follow({ kind, name, body, file, from, to, wish }) {
    if (file) return this.change(file, from, to);
    if (wish) return this.useConsole(wish);
    if (name) return writeFileSync(this.path(name), body);
    if (kind === 'console') return this.expectFailure(...body.trim().split('\n'));
    for (const line of body.trim().split('\n')) await this.type(line.split(' '));
  }

  async change(file, from, to) {
    const text = readFileSync(this.path(file), 'utf8');
    assert.ok(text.includes(from), `${from} is not in ${file}`);
    writeFileSync(this.path(file), text.replace(from, to));
    if (this.game) {
      await this.game.shows(new RegExp(to));
      this.done.push('reload');
    }
  }

  async useConsole(wish) {
    this.game.type('`');
    await this.game.shows(/Console/);
    this.game.type(`${wish}\r`);
    await this.game.shows(new RegExp(`G ${wish}[^]*G ${wish}`));
    this.done.push('console');
  }

  expectFailure(command, ...expected) {
    const { status, stdout, stderr } = run(command.split(' ').slice(2), { cwd: this.folder });
    assert.equal(status, 1);
    for (const line of expected) assert.ok((stdout + stderr).split('\n').includes(line), stdout + stderr);
    this.done.push('mistake');
  }

  async type([program, ...args]) {
    if (program === 'mv') return renameSync(...args.map((name) => this.path(name)));
    assert.equal(program, 'wickdelve');
    this.done.push(args[0]);
    if (args[0] === 'roam') return this.roam(args);
    if (args[0] === 'play') return this.play(args);
    const { status, stdout, stderr } = run(args, { cwd: this.folder });
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stdout + stderr, /warning:/);
    if (args[0] === 'simulate') assert.match(stdout, /won +[1-9]/);
  }

  async roam(args) {
    const terminal = await openTerminal(this.t, args, { cwd: this.folder });
    await terminal.shows(/@/);
    terminal.press('Right', 'Right', 'Down', 'Right', 'Right', 'Right', 'Right');
    await terminal.shows(/grass/);
    terminal.press('Escape');
    await terminal.shows(/prompt>/);
  }

  async play(args) {
    this.game = await openTerminal(this.t, args, { cwd: this.folder, size: [110, 36] });
    for (const screen of [/Practice/, /Gardener/, /Begin/]) {
      await this.game.shows(screen);
      this.game.press('Enter');
    }
    await this.game.shows(/G goat/);
  }
}

describeInBrowser('the tutorial', (browser) => {
  test('leads from a text file to a page that plays', needsTerminal, async (t) => {
    const reader = new Reader(t);
    for (const { groups } of page.matchAll(anyStep)) await reader.follow(groups);
    assert.equal(reader.done.join(' '), 'roam new mistake check play reload console simulate export');

    const tab = await browser.open(t, pathToFileURL(reader.path('game.html')).href);
    await tab.shows(/my-game/);
    await tab.choose('Descent');
    await tab.choose('Gardener');
    await tab.choose('Begin');
    await tab.shows(/In view[^]*goat/);
    await tab.press('ArrowRight');
    await tab.shows(/turn 1[^]*crazy paving/);
  });
});
