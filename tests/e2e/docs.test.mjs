// Holds the manual to the tree: its links lead somewhere, its code is real, and its commands exist.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { program, root, run, tempFolder } from './support/program.mjs';

const read = (path) => readFileSync(join(root, path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const pages = ['README.md', 'CONTRIBUTING.md', ...filesIn('docs', '.md')];

const fence = /^ *```(\w*)\n(.*?)^ *```$/gms;
const blocksOf = (page, language) =>
  [...read(page).matchAll(fence)].filter((block) => block[1] === language).map((block) => block[2]);
const proseOf = (page) => read(page).replace(fence, '');

function anchorsOf(page) {
  const anchor = (heading) => heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-');
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => anchor(heading));
}

test('every link leads to a file, and to a heading in it', () => {
  const broken = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test('the README lists every page', () => {
  const unlisted = filesIn('docs', '.md').filter((page) => !read('README.md').includes(`(${page})`));
  assert.deepEqual(unlisted, []);
});

test('every command and make target that the manual shows exists, with its options', () => {
  const lines = pages.flatMap((page) => blocksOf(page, 'sh')).flatMap((block) => block.split('\n'));
  const shown = (pattern) => lines.map((line) => pattern.exec(line)).filter(Boolean);
  const commands = shown(/^(?:build\/bin\/)?wickdelve (\w+)([^#|>]*)/);
  assert.ok(commands.length > 10);
  for (const [line, command, rest] of commands) {
    const { status, stdout } = run([command, '--help']);
    assert.equal(status, 0, line);
    for (const option of rest.match(/--[a-z-]+/g) ?? []) assert.ok(stdout.includes(option), `${option} in ${line}`);
  }
  for (const [line, target] of shown(/^make ([a-z0-9-]+)/)) assert.ok(read('Makefile').includes(`\n${target}:`), line);
});

test('the C++ that CONTRIBUTING.md quotes is in the tree', () => {
  const squeezed = (text) => text.replace(/\s+/g, '');
  const tree = squeezed([...filesIn('src', '.hpp'), ...filesIn('src', '.cpp'), ...filesIn('tests', '.cpp')].map(read).join(''));
  const quotes = blocksOf('CONTRIBUTING.md', 'cpp');
  assert.ok(quotes.length > 0);
  for (const quote of quotes) assert.ok(tree.includes(squeezed(quote)), quote);
});

/** The lines that `make TARGET` runs itself, and the targets that it needs first. */
function makeRule(target) {
  const [, needs, recipe] = read('Makefile').match(new RegExp(`^${target}:([^#\\n]*).*\\n((?:\\t.*\\n)*)`, 'm'));
  return { needs: needs.match(/\S+/g) ?? [], recipe: recipe.split('\n').map((line) => line.trim()) };
}

// The programs are built already, so in place of building it notes which of them each target would build.
test('the steps in CONTRIBUTING.md for adding a monster work, and run only what they have built', () => {
  const cwd = tempFolder({ 'docs/descriptions.json': read('docs/descriptions.json') });
  mkdirSync(join(cwd, 'schemas'));
  cpSync(join(root, 'packs/core'), join(cwd, 'packs/core'), { recursive: true });
  writeFileSync(join(cwd, 'packs/core/monsters/new.json'), blocksOf('CONTRIBUTING.md', 'json')[0]);
  const built = new Set();
  let printed = '';
  const follow = (line) => {
    const [command, ...args] = line.replace('1-20', '1').split(' ');
    if (command === 'make') {
      const { needs, recipe } = makeRule(args[0]);
      [...needs.map((target) => `make ${target}`), ...recipe].forEach(follow);
    } else if (command.startsWith('build/bin/')) {
      assert.ok(built.has(basename(command)), `nothing has built ${command}`);
      printed += execFileSync(join(dirname(program), basename(command)), args, { cwd, encoding: 'utf8' });
    } else if (line.includes('cmake --build build --target')) {
      built.add(args[args.indexOf('--target') + 1]);
    }
  };
  blocksOf('CONTRIBUTING.md', 'sh').find((block) => block.includes('check packs/core')).split('\n').forEach(follow);
  assert.match(printed, /0 errors, 0 warnings[^]*tactician/);
  assert.equal(readFileSync(join(cwd, 'docs/bestiary.md'), 'utf8'), read('docs/bestiary.md'));
});

test('the core pack is tuned with no compiler', () => {
  const pack = join(tempFolder(), 'core');
  cpSync(join(root, 'packs/core'), pack, { recursive: true });
  const opening = (...args) => JSON.parse(run(['bot', '--seed', '1', ...args]).stdout);
  const builtIn = opening();
  assert.equal(opening('--pack', pack).hash, builtIn.hash);
  const manifest = readFileSync(join(pack, 'pack.json'), 'utf8');
  writeFileSync(join(pack, 'pack.json'), manifest.replace(/"health": (\d+)/, (_, health) => `"health": ${+health + 5}`));
  assert.equal(opening('--pack', pack).player.maxHp, builtIn.player.maxHp + 5);
});
