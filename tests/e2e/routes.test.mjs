import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { run, tempFolder } from './support/program.mjs';

const mod = (members) => JSON.stringify({ formatVersion: 2, extends: 'core', ...members });

function twoMods() {
  const drains = { id: 'drains', layouts: [{ generator: 'maze', width: 30, height: 20 }] };
  const folder = tempFolder({
    'deep/pack.json': mod({ monsters: [{ id: 'rat', health: 5 }], regions: [{ id: 'cellars', floors: [drains] }] }),
    'tough/pack.json': mod({ monsters: [{ id: 'rat', health: 9 }], regions: [{ id: 'cellars', floors: [{ id: 'cellars1', name: 'The Den' }] }] }),
  });
  return { folder, stack: ['--pack', join(folder, 'deep'), '--pack', join(folder, 'tough')] };
}

test('each mod of a stack has its effect, and check says where they disagree', () => {
  const { stack } = twoMods();
  const heading = (depth) => run(['generate', '--seed', '1', '--depth', depth, '--region', 'cellars', ...stack]).stdout;
  assert.match(heading('1'), /^Seed 1, floor 1: The Den /);
  assert.match(heading('4'), /^Seed 1, floor 4: The Cellars \(maze\)/);
  const { status, stdout, stderr } = run(['check', ...stack]);
  assert.equal(status, 0);
  assert.match(stdout + stderr, /tough.pack\.json:1:\d+: warning: two mods disagree on "monsters\/rat\/health".*deep.pack\.json:1/);
  assert.match(stdout, /0 errors, 1 warning/);
});

test('a run of a stack replays with the same stack, and says so without it', () => {
  const { folder, stack } = twoMods();
  const file = join(folder, 'run.json');
  const input = `{"do":"wait"}\n${JSON.stringify({ do: 'save', path: file })}\n`;
  assert.equal(run(['bot', '--seed', '1', ...stack], { input }).status, 0);
  assert.equal(run(['replay', file, '--verify', ...stack]).status, 0);
  const { status, stderr } = run(['replay', file, '--verify', ...stack.slice(0, 2)]);
  assert.equal(status, 1);
  assert.match(stderr, /deep\+tough.*each of their folders/);
});

test('--region gives a floor of that region, and names those that the depth has', () => {
  const generate = (...args) => run(['generate', '--seed', '1', '--depth', '5', '--json', ...args]);
  for (const region of ['warrens', 'garden']) {
    assert.equal(JSON.parse(generate('--region', region).stdout).region, region);
  }
  const { status, stderr } = generate('--region', 'cellars');
  assert.equal(status, 1);
  assert.match(stderr, /no region "cellars" at depth 5, which has warrens and garden/);
});
