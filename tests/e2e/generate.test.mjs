import assert from 'node:assert/strict';
import { test } from 'node:test';

import { run, tempFolder } from './support/program.mjs';

function generate(...args) {
  const { status, stdout, stderr } = run(['generate', ...args]);
  assert.equal(stderr, '');
  assert.equal(status, 0);
  return stdout;
}

function floors(...args) {
  return generate(...args, '--json').trimEnd().split('\n').map((line) => JSON.parse(line));
}

/** How many walkable cells can be reached from the start in four directions. */
function reachable({ walkable, start }) {
  const seen = new Set([`${start.x},${start.y}`]);
  for (const cell of seen) {
    const [x, y] = cell.split(',').map(Number);
    for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (walkable[ny]?.[nx] === '1') seen.add(`${nx},${ny}`);
    }
  }
  return seen.size;
}

function assertConnected(floor) {
  assert.equal(floor.walkable[floor.start.y][floor.start.x], '1');
  assert.equal(floor.walkable[floor.exit.y][floor.exit.x], '1');
  assert.equal(reachable(floor), floor.walkable.join('').replaceAll('0', '').length);
}

test('--json prints a line for each seed, with the fields of the contract', () => {
  const lines = floors('--seed', '7', '--depth', '1', '--count', '3');
  assert.deepEqual(lines.map((floor) => floor.seed), ['7', '8', '9']);
  const [floor] = lines;
  assert.deepEqual(Object.keys(floor), ['seed', 'depth', 'generator', 'rows', 'walkable', 'start', 'exit', 'darkExit', 'region', 'prospect', 'arrival', 'vaults']);
  assert.equal(floor.depth, 1);
  assert.equal(floor.generator, 'bsp');
  assert.deepEqual(floor.rows.map((row) => row.length), floor.walkable.map((row) => row.length));
  assert.match(floor.rows[0], /^#+$/);
  assert.equal(floor.rows[floor.start.y][floor.start.x], '.');
  assert.equal(floor.rows[floor.exit.y][floor.exit.x], '>');
  assert.notDeepEqual(lines[1].rows, floor.rows);
  assert.deepEqual(floors('--seed', '8', '--depth', '1'), [lines[1]]);
});

test('every depth is connected', () => {
  for (let depth = 1; depth <= 12; depth++) {
    floors('--seed', 'wick', '--depth', String(depth), '--count', '3').forEach(assertConnected);
  }
});

test('any generator can build any region', () => {
  for (const generator of ['bsp', 'caves', 'burrows', 'halls', 'maze', 'islands', 'rings']) {
    for (const depth of ['1', '12']) {
      const [floor] = floors('--seed', '3', '--depth', depth, '--generator', generator);
      assert.equal(floor.generator, generator);
      assertConnected(floor);
    }
  }
});

test('the largest seed is kept exactly, and the next is 0', () => {
  const lines = floors('--seed', '18446744073709551615', '--depth', '2', '--count', '2');
  assert.deepEqual(lines.map((floor) => floor.seed), ['18446744073709551615', '0']);
});

test('text has a heading, and shows the player where the JSON starts', () => {
  const [heading, ...rows] = generate('--seed', '7', '--depth', '4').split('\n');
  const [{ start }] = floors('--seed', '7', '--depth', '4');
  assert.match(heading, /^Seed 7, floor 4: The Pale Garden \(halls\) with \w+/);
  assert.equal([...rows[start.y]][start.x], '@');
});

test('it is the floor that play meets', () => {
  const [floor] = floors('--seed', '11', '--depth', '1');
  const { player, rows } = JSON.parse(run(['bot', '--seed', '11']).stdout);
  assert.deepEqual({ x: player.x, y: player.y }, floor.start);
  const seen = rows.map((row, y) => [...row].map((glyph, x) => (glyph === ' ' ? ' ' : floor.rows[y][x])).join(''));
  assert.deepEqual(rows, seen);
});

test("a pack's own vault is placed", () => {
  const pack = tempFolder({
    'pack.json': JSON.stringify({
      formatVersion: 1,
      extends: 'core',
      terrainTypes: { '"\\': { glyph: '\\', description: 'a ramp' } },
      vaults: [{ id: 'ramp', purpose: 'arena', depths: 1, rows: ['###', '#>#', '#r#'], legend: { r: { terrain: ['"\\'] } } }],
    }),
  });
  const [floor] = floors('--seed', '1', '--depth', '1', '--pack', pack);
  assert.equal(floor.rows.join('').split('\\').length, 2);
  assertConnected(floor);
});

test('a depth or a generator that does not exist is refused by name', () => {
  for (const [args, message] of [
    [['--depth', '13'], /no floor 13.*1 to 12/],
    [['--depth', '1', '--generator', 'cave'], /no generator "cave".*"caves"/],
  ]) {
    const { status, stdout, stderr } = run(['generate', '--seed', '1', ...args]);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.match(stderr, message);
  }
});
