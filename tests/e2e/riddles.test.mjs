// Each of the core pack's riddles of light holds out against plain walking, and has at least two answers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { playThrough } from './support/bot.mjs';
import { root, tempFolder } from './support/program.mjs';

const readCore = (path) => JSON.parse(readFileSync(join(root, 'packs/core', path), 'utf8').replace(/^\s*\/\/.*$/gm, ''));
const { vaults } = readCore('wagers/riddles.json');
const sharedLegend = readCore('regions/descent.json').descent.legend;

/** Steps are written in the vault's own cells. Round it go a path and a wall. */
const margin = 2;
const cellOf = (text) => {
  const [x, y] = text.split(',').map((number) => Number(number) + margin);
  return { x, y };
};

/** A mod whose first floor is the vault, with no foe in it. */
function modWith(vault, start, { kit = [], oil = 400 }) {
  const symbols = { ...sharedLegend, ...vault.legend };
  const legend = { '#': 'brick', '.': 'cellarFloor' };
  const mobs = [];
  const wide = vault.rows[0].length;
  const rows = vault.rows.map((row, y) =>
    [...row].map((mark, x) => {
      const { terrain, monster, part } = symbols[mark] ?? { part: 'wall' };
      if (monster === 'ballast') mobs.push({ key: monster, x: x + margin, y: y + margin });
      if (terrain) legend[mark] = terrain;
      return terrain ? mark : part === 'wall' ? '#' : '.';
    }),
  );
  const path = [...'.'.repeat(wide)];
  const inner = [path, ...rows, path].map((row) => `#.${row.join('')}.#`);
  const wall = '#'.repeat(wide + 2 * margin);
  const map = { id: 'riddle', lighting: 'dark', legend, mobs, start, terrainRows: [wall, ...inner, wall] };
  const pack = {
    formatVersion: 2,
    extends: 'core',
    callings: [{ id: 'solver', kit, oil }],
    maps: [map],
    regions: [{ id: 'cellars', floors: [{ map: 'riddle' }, { map: 'riddle' }, { map: 'riddle' }] }],
  };
  return tempFolder({ 'pack.json': JSON.stringify(pack) });
}

/** `3,4` walks straight to a cell, and a compass point bumps that way. The rest are requests. */
function requestsOf(steps, start) {
  let here = start;
  const walk = (to) => {
    const moves = [];
    while (here.x !== to.x || here.y !== to.y) {
      const [dx, dy] = [Math.sign(to.x - here.x), Math.sign(to.y - here.y)];
      moves.push({ do: 'move', dir: ['n', '', 's'][dy + 1] + ['w', '', 'e'][dx + 1] });
      here = { x: here.x + dx, y: here.y + dy };
    }
    return moves;
  };
  return steps.flatMap((step) => {
    const [word, detail] = step.split(':');
    if (/^-?\d/.test(word)) return walk(cellOf(word));
    if (/^[nsew]{1,2}$/.test(word)) return { do: 'move', dir: word };
    if (['shuttered', 'low', 'bright'].includes(word)) return { do: 'lantern', setting: word };
    if (word === 'wait') return Array(Number(detail ?? 1)).fill({ do: 'wait' });
    if (word === 'flint') return { do: word, dir: detail };
    if (word === 'choose') return { do: word, option: Number(detail) };
    return { do: word, ...(word === 'setDown' ? {} : { slot: 0 }), ...(detail ? { target: cellOf(detail) } : {}) };
  });
}

function attempt(vault, script) {
  const [text, outfit = {}] = [script].flat();
  const [first, ...steps] = text.split(' ');
  const start = cellOf(first);
  return playThrough(['--pack', modWith(vault, start, outfit), '--calling', 'solver'], requestsOf(steps, start));
}

const opensCasket = (reply) => reply.question?.id === 'casket';
const candle = { kit: ['candle'] };

/** After the walk that `fails`, the terrain `shut` is still in the way. */
const riddles = {
  shyDoor: {
    shut: 'shyDoor',
    fails: '1,8 1,3 4,3 wait n',
    answers: ['1,8 1,3 4,3 shuttered wait 4,2 n', '1,8 1,6 3,6 setDown 1,6 1,3 4,3 4,2 n'],
  },
  weighHouse: {
    shut: 'weighGate',
    fails: '11,5 6,5 9,5 9,2 3,2',
    answers: ['11,5 6,5 setDown 9,5 9,2 2,2 w', '11,5 7,5 6,6 4,6 3,5 5,5 6,6 7,5 8,5 8,2 2,2 w'],
  },
  sealedByOrder: {
    shut: 'waxSeal',
    fails: '5,7 5,3 wait:5',
    answers: ['5,7 5,6 bright wait:3 5,2 n', '5,7 5,3 flint:n 5,7 wait:20 5,2 n'],
  },
  parishBox: {
    solved: (reply) => reply.log.includes('A can of oil drops out'),
    fails: '6,6 6,4 3,4 3,2 4,2 shuttered n',
    answers: [['6,6 6,4 3,4 3,2 4,2 n', { oil: 40 }], '6,6 6,4 setDown 3,4 3,2 4,2 n'],
  },
  farEye: {
    shut: 'eyeGate',
    fails: '-1,2 4,2 bright wait:2',
    answers: ['-1,2 bright 5,2 3,2 2,3 2,4 s', ['-1,2 bright 4,2 3,2 2,3 2,4 s', { kit: ['bullseye'] }]],
  },
  nightflower: {
    shut: 'nightBud',
    solved: (reply) => reply.player.maxHp === 34,
    fails: '5,7 5,3 shuttered wait:3',
    answers: ['5,7 5,4 2,1 8,1 6,1 shuttered wait sw', '5,7 5,5 flint:n 5,7 wait:25 5,3 shuttered wait n'],
  },
  footmansDoor: {
    shut: 'snobDoor',
    fails: '5,7 5,3 bright n shuttered n',
    answers: ['5,7 5,4 4,4 w shuttered 5,3 5,2 n', '5,7 5,3 shuttered flint:w 5,2 n', ['5,7 5,3 use shuttered wait 5,2 n', candle]],
  },
  moonPath: {
    shut: 'moonGap',
    fails: '-1,3 2,3 bright wait:2',
    answers: ['-1,3 2,3 shuttered wait 3,2 4,2 5,3 7,3 8,2 se', '-1,3 setDown 2,3 3,2 4,2 5,3 7,3 8,2 se'],
  },
  fourUrns: {
    solved: (reply) => reply.log.includes('THIS ONE, it said') && opensCasket(reply),
    fails: '4,5 4,3 2,3 w 6,3 6,1 7,1',
    answers: ['4,5 4,1 shuttered 6,1 e e', '1,5 setDown 4,5 4,1 6,1 e e'],
  },
  twoEyes: {
    shut: 'eyeGate',
    fails: '6,6 6,3 2,3 10,3 6,3',
    answers: ['6,6 6,3 bright wait 6,2 n', '6,6 6,4 3,4 w 9,3 6,3 6,2 n', ['6,6 6,3 3,3 use 9,3 6,3 6,2 n', candle]],
  },
  tellTales: {
    solved: (reply) => !reply.log.includes('rings'),
    fails: '-1,3 2,3 2,2 3,1 7,1 8,2 9,3',
    answers: ['-1,3 shuttered 2,3 2,2 3,1 7,1 8,2 9,3', '-1,3 2,3 2,4 e shuttered 7,4 9,3'],
  },
  timeLock: {
    shut: 'noonLock',
    fails: '5,7 5,3 wait:3 shuttered wait:3',
    answers: ['5,7 5,3 bright wait shuttered wait 5,2 n', '5,7 5,3 n wait:2 n wait:2 5,2 n'],
  },
  emergencyDoor: {
    shut: 'dreadDoor',
    fails: '5,7 5,5 4,4 5,3 shuttered wait:30 n',
    answers: ['5,7 5,5 4,4 5,3 n choose:0 5,2 n', '5,7 5,5 6,4 e 5,3 shuttered wait:23 n 5,2 n'],
  },
  sunAndMoon: {
    shut: 'eyeGate',
    fails: '11,6 bright 8,6 7,5 5,5 wait',
    answers: ['11,6 8,6 7,5 1,5 bright wait 3,7 3,8 s', '11,6 8,6 7,5 n shuttered wait 4,6 3,7 3,8 s'],
  },
  sunbeamBridge: {
    shut: 'sunGap',
    fails: '-1,3 2,3 wait:2',
    answers: ['-1,3 bright 8,3 e', '-1,3 2,3 bright setDown 8,3 e'],
  },
  iceSkittles: {
    shut: 'skittleGate',
    fails: '-1,2 3,2 bright setDown wait',
    answers: ['-1,2 3,2 setDown:6,2 2,3 2,4 s', '-1,2 11,2 setDown 3,2 2,3 2,4 s'],
  },
};

test('every riddle is tried here', () => {
  assert.deepEqual(Object.keys(riddles), vaults.map(({ id }) => id));
});

for (const vault of vaults) {
  const { fails, shut, answers, solved = opensCasket } = riddles[vault.id];
  test(`${vault.id} holds out, and has ${answers.length} answers`, () => {
    const wrong = attempt(vault, fails);
    assert.ok(!solved(wrong), wrong.log);
    assert.ok(!shut || Object.values(wrong.legend).some(({ ground }) => ground === shut), wrong.log);
    assert.ok(answers.length >= 2);
    for (const answer of answers) {
      const reply = attempt(vault, answer);
      assert.ok(solved(reply), `${answer}\n${reply.log}`);
    }
  });
}
