// The bot protocol, spoken to the real program with the game's own pack.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { environment, program, root, run, start, tempFolder } from './support/program.mjs';
import { needs } from './support/tools.mjs';

const WAIT = { do: 'wait' };
const EXPLORE = { do: 'explore' };
const SEED = ['--edition', '1', '--seed', '7'];

/** Every reply to these requests, after the opening one. A request that is text is sent as it is. */
function talk(args, requests = [], options = {}) {
  const input = requests.map((each) => `${typeof each === 'string' ? each : JSON.stringify(each)}\n`).join('');
  const { status, stdout, stderr } = run(['bot', ...args], { input, ...options });
  assert.equal(status, 0, stderr);
  return stdout.trimEnd().split('\n').map((line) => JSON.parse(line));
}

/** Gives the opening reply, and a function that sends one request and waits for its reply. */
async function converse(t, args) {
  const { child } = start(t, ['bot', ...args]);
  child.stdout.removeAllListeners('data');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const hear = async () => JSON.parse((await lines.next()).value);
  const ask = (request) => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    return hear();
  };
  return { opening: await hear(), ask };
}

/** The commands in a run file's log, as requests. */
function requestsOf(commands) {
  const numpad = ['sw', 's', 'se', 'w', '', 'e', 'nw', 'n', 'ne'];
  const compass = (x, y) => numpad[4 + x - 3 * y];
  return [...commands.matchAll(/\((.*?)\)|(\d)/g)].map(([, bracketed, digit]) => {
    if (digit) return digit === '5' ? WAIT : { do: 'move', dir: numpad[digit - 1] };
    const [name, ...words] = bracketed.split(' ');
    const numbers = words.map(Number);
    if (name === 'lantern') return { do: name, setting: words[0] };
    if (name === 'flint') return { do: name, dir: compass(...numbers) };
    if (name === 'buyBoon') return { do: name, choice: numbers[0] };
    const slot = numbers.length % 2 === 1 ? numbers.shift() : undefined;
    return { do: name, slot, target: numbers.length > 0 ? { x: numbers[0], y: numbers[1] } : undefined };
  });
}

test('the opening reply shows what the player sees, and no more', () => {
  const [reply] = talk([...SEED, '--calling', 'prowler']);
  assert.deepEqual([reply.ok, reply.status, reply.turn, reply.depth, reply.seed], [true, 'playing', 0, 1, '7']);
  const { x, y, hp, maxHp, calling } = reply.player;
  assert.deepEqual([hp, maxHp, calling], [26, 26, 'prowler']);
  assert.equal(reply.visible[y][x], '1');
  assert.equal(reply.legend[reply.terrain[y][x]].safe, true);
  assert.match(reply.here, /^You are .*\.$/);
  assert.deepEqual(
    reply.rows.map((row) => [...row].map((glyph) => (glyph === ' ' ? '0' : '1')).join('')),
    reply.visible,
  );
});

test('every legal request is accepted as it is', () => {
  const [opening] = talk(SEED);
  const replies = talk(SEED, opening.legal.flatMap((each) => [each, { do: 'reset', seed: '7' }])).slice(1);
  assert.ok(opening.legal.length > 8);
  for (const [index, reply] of replies.entries()) {
    assert.ok(reply.ok, reply.error);
    assert.equal(reply.hash === opening.hash, index % 2 === 1);
  }
});

test('the lantern takes no turn, and any cell can be aimed at', () => {
  const [{ player }] = talk(SEED);
  const [, lit, poured] = talk(SEED, [
    { do: 'lantern', setting: 'bright' },
    { do: 'throwOil', target: { x: player.x, y: player.y } },
  ]);
  assert.deepEqual([lit.ok, lit.turn, lit.player.lantern], [true, 0, 'bright']);
  assert.equal(poured.turn, 1);
  assert.equal(poured.legend[poured.terrain[player.y][player.x]].cover, 'oilSlick');
});

test('a bad request is explained, changes nothing, and is not the last', () => {
  const cases = [
    ['{"do":', /cannot be read at column/],
    ['[1]', /object with a "do" field/],
    ['{"do":"mvoe"}', /did you mean "move"/],
    ['{"do":"move"}', /"dir" is missing/],
    ['{"do":"move","dir":"up"}', /"dir" cannot be "up"/],
    ['{"do":"use","slot":0,"targt":{}}', /did you mean "target"/],
    ['{"do":"drop","slot":1.5}', /whole number/],
    ['{"do":"drop","slot":99}', /nothing in that slot/],
    ['{"do":"throw","slot":0,"target":{"x":1e30,"y":0}}', /whole number/],
    ['{"do":"throw","slot":0,"target":{"x":-1,"y":0}}', /off the map/],
    ['{"do":"descend"}', /no way down/],
    ['{"do":"save","path":"a\\u0000b"}', /name of a file/],
    ['['.repeat(100), /64/],
    [`{"do":"wait"}${' '.repeat(2 ** 20)}{"do":"wait"}`, /limit of 1 MiB/],
  ];
  const [opening, ...replies] = talk(SEED, [...cases.map(([line]) => line), WAIT]);
  assert.equal(replies.length, cases.length + 1);
  for (const [index, [, error]] of cases.entries()) {
    assert.match(replies[index].error, error);
    assert.deepEqual([replies[index].ok, replies[index].hash, replies[index].messages], [false, opening.hash, []]);
  }
  assert.equal(replies.at(-1).turn, 1);
});

test('a BOM, CRLF, blank lines, capitals and a missing last newline change nothing', () => {
  const clean = run(['bot', ...SEED], { input: '{"do":"wait"}\n{"do":"move","dir":"ne"}\n' });
  const saved = run(['bot', ...SEED], { input: '\uFEFF{"do":"wait"}\r\n\r\n{"do":"Move","dir":"NE"}' });
  assert.equal(saved.stdout, clean.stdout);
});

test('a saved run goes on as if it had never stopped, and nothing else is written', () => {
  const [home, cwd] = [tempFolder(), tempFolder()];
  const rest = [EXPLORE, EXPLORE, WAIT];
  const whole = talk(SEED, [EXPLORE, WAIT, { do: 'save', path: 'run.json' }, ...rest], { home, cwd });
  assert.deepEqual([readdirSync(home), readdirSync(cwd)], [[], ['run.json']]);
  assert.deepEqual(talk(['--load', 'run.json'], rest, { cwd }).slice(1), whole.slice(-rest.length));
  assert.match(talk(SEED, [{ do: 'save', path: 'run.json/below' }], { cwd })[1].error, /cannot be saved/);
});

test('what cannot be opened is named', () => {
  const cwd = tempFolder({ 'junk.json': '{}' });
  for (const args of [['--load', 'junk.json'], ['--load', 'absent'], ['--map', 'absent'], ['--calling', 'absent']]) {
    const { status, stdout, stderr } = run(['bot', ...args], { cwd });
    assert.deepEqual([status, stdout], [1, '']);
    assert.ok(stderr.includes(args[1]), stderr);
  }
});

test('a map is roamed, a wall costs nothing, and reset keeps the map', () => {
  const cwd = tempFolder({ 'room.txt': '####\n#@.#\n####\n' });
  const east = { do: 'move', dir: 'e' };
  const [opening, moved, blocked, explored, reset] = talk(['--map', 'room.txt'], [east, east, EXPLORE, { do: 'reset' }], { cwd });
  assert.deepEqual(opening.rows, ['####', '#..#', '####']);
  assert.deepEqual([moved.player.x, blocked.ok, blocked.hash], [2, false, moved.hash]);
  assert.equal(explored.error, 'Nothing is left to explore.');
  assert.equal(reset.hash, opening.hash);
});

test('a pack of its own is played', () => {
  const [reply] = talk([...SEED, '--pack', 'tests/fixtures/packs/standalone']);
  assert.deepEqual([reply.status, reply.player.lantern], ['playing', null]);
});

test('a player who only waits in the dark dies, and then nothing is legal', async (t) => {
  const { ask } = await converse(t, SEED);
  let reply = await ask({ do: 'lantern', setting: 'shuttered' });
  while (reply.status === 'playing' && reply.turn < 2000) {
    const explored = await ask(EXPLORE);
    reply = explored.ok ? explored : await ask(WAIT);
  }
  assert.deepEqual([reply.status, reply.legal], ['dead', []]);
  assert.notEqual(reply.cause, '');
  assert.equal((await ask(WAIT)).error, 'The run is over.');
  assert.equal((await ask({ do: 'reset', seed: '8' })).status, 'playing');
});

test('the commands of the first run that the tactician wins light the Hearth', async (t) => {
  let won;
  for (let seed = 1; !won; seed++) {
    assert.ok(seed <= 40, 'the tactician won none of 40 runs');
    const keep = tempFolder();
    const { stdout } = run(['simulate', '--edition', '1', '--policy', 'tactician', '--seeds', `${seed}-${seed}`, '--json', '--keep', keep]);
    const record = JSON.parse(stdout);
    if (record.status === 'won') won = { record, file: JSON.parse(readFileSync(join(keep, readdirSync(keep)[0]), 'utf8')) };
  }
  const [{ commands, endHash }] = won.file.log;
  const { opening, ask } = await converse(t, ['--edition', '1', '--seed', won.record.seed]);
  let reply = opening;
  for (const request of requestsOf(commands)) {
    reply = await ask(request);
    assert.ok(reply.ok, reply.error);
  }
  assert.deepEqual([reply.status, reply.depth, reply.turn, BigInt(`0x${reply.hash}`)], ['won', 12, won.record.turns, BigInt(endHash)]);
  assert.deepEqual(reply.legal, []);
});

test('the example in the manual plays a run to its end', needs('python3'), () => {
  const [, example] = /```python\n(.*?)```/s.exec(readFileSync(join(root, 'docs/bots.md'), 'utf8'));
  assert.ok(example.split('\n').length < 50);
  const env = environment({ env: { PATH: `${dirname(program)}:${process.env.PATH}` } });
  const { status, stdout, stderr } = spawnSync('python3', ['-c', example], { env, encoding: 'utf8', timeout: 120_000 });
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^(dead|won) on floor \d+ after \d+ turns/);
});

test('a forecast gives the harm, the fall and whether it would ask, and changes nothing', (t) => {
  const folder = tempFolder(t);
  const floors = [{ map: 'ledge' }, ...Array(2).fill({ layouts: [{ generator: 'bsp' }] })];
  const map = { id: 'ledge', terrainRows: ['#####', '#T@_#', '#..>#', '#####'], legend: { T: 'thorns' }, lighting: 'daylight' };
  const pack = { formatVersion: 1, extends: 'core', maps: [map], regions: [{ id: 'cellars', floors }] };
  writeFileSync(join(folder, 'pack.json'), JSON.stringify(pack));
  const step = (dir) => ({ do: 'forecast', of: { do: 'move', dir } });
  const [opening, thorns, chasm, floor, wall, nested, bare, after] = talk(
    [...SEED, '--calling', 'warden', '--pack', folder],
    [...['w', 'e', 's', 'n'].map(step), { do: 'forecast', of: step('s') }, { do: 'forecast', of: 'wait' }, WAIT],
  );
  assert.deepEqual(thorns.forecast, { harm: [2, 2], falls: false, asks: true });
  assert.deepEqual(chasm.forecast, { harm: [7, 10], falls: true, asks: true });
  assert.deepEqual(floor.forecast, { harm: [0, 0], falls: false, asks: false });
  assert.deepEqual([floor.hash, floor.turn], [opening.hash, 0]);
  assert.match(wall.error, /blocked/);
  assert.match(nested.error, /"do" cannot be "forecast"/);
  assert.match(bare.error, /"of" must be a request/);
  assert.deepEqual([wall.forecast, after.forecast], [undefined, undefined]);
});

test('observe keeps only the named fields, with the same values, and crops the grids around the player', () => {
  const fields = ['player', 'rows', 'lit', 'terrain', 'legend'];
  const [whole, cropped, refused, again] = talk(SEED, [{ do: 'observe', fields, radius: 60 }, { do: 'descend' }, { do: 'observe' }]);
  assert.deepEqual(Object.keys(cropped).sort(), ['ok', 'corner', ...fields].sort());
  assert.deepEqual(cropped.player, whole.player);
  assert.deepEqual(cropped.corner, { x: whole.player.x - 60, y: whole.player.y - 60 });
  const around = (rows, blank) =>
    Array.from({ length: 121 }, (_, y) => Array.from({ length: 121 }, (_, x) => [...(rows[cropped.corner.y + y] ?? '')][cropped.corner.x + x] ?? blank).join(''));
  assert.deepEqual([cropped.rows, cropped.lit, cropped.terrain], [around(whole.rows, ' '), around(whole.lit, '0'), around(whole.terrain, ' ')]);
  assert.deepEqual(cropped.legend, whole.legend);
  assert.deepEqual(Object.keys(refused).sort(), ['ok', 'error', 'corner', ...fields].sort());
  assert.deepEqual({ ...again, messages: [] }, { ...whole, messages: [] });
});

test('observe names a field that it does not know, and gives the ids only when asked', () => {
  const [whole, wrong, wide, listed] = talk(SEED, [
    { do: 'observe', fields: ['palyer'] },
    { do: 'observe', radius: 101 },
    { do: 'observe', fields: ['ids'] },
  ]);
  assert.match(wrong.error, /"palyer"; did you mean "player"/);
  assert.match(wide.error, /"radius" must be a whole number from 0 to 100/);
  assert.equal(wide.hash, whole.hash);
  assert.equal(whole.ids, undefined);
  assert.deepEqual(listed.ids.callings, ['warden', 'lamplighter', 'prowler']);
});

test('a restored snapshot plays on as the run did, also after a reset, and saves as practice', () => {
  const path = join(tempFolder(), 'run.json');
  const walk = Array(30).fill(EXPLORE);
  const replies = talk(['--seed', '7'], [WAIT, { do: 'snapshot' }, ...walk, { do: 'reset' }, { do: 'restore', id: 1 }, ...walk, { do: 'save', path }]);
  const [taken, restored] = [replies[2], replies[34]];
  assert.equal(taken.snapshot, 1);
  assert.deepEqual({ ...restored, snapshot: 1 }, taken);
  assert.deepEqual(replies.slice(35, 65), replies.slice(3, 33));
  assert.match(readFileSync(path, 'utf8'), /"mode": ?"practice"/);
  assert.equal(run(['replay', path, '--verify']).status, 0);
});

test('the last 1,000 snapshots are kept', () => {
  const taking = Array(1001).fill({ do: 'snapshot' });
  const [first, second] = talk(SEED, [{ do: 'observe', fields: [] }, ...taking, { do: 'restore', id: 1 }, { do: 'restore', id: 2 }]).slice(-2);
  assert.deepEqual([first, second], [{ ok: false, error: 'There is no snapshot 1. The last 1000 are kept.' }, { ok: true }]);
});

test('reset takes a calling, a depth and a winter', () => {
  const [, deep, top, tooDeep, unknown] = talk([], [
    { do: 'reset', seed: '7', calling: 'prowler', depth: 5, winter: 2 },
    { do: 'reset', seed: '7' },
    { do: 'reset', depth: 99 },
    { do: 'reset', calling: 'prowlr' },
  ]);
  assert.deepEqual([deep.depth, deep.player.calling], [5, 'prowler']);
  assert.equal(top.hash, talk(['--seed', '7', '--calling', 'prowler', '--winter', '2'])[0].hash);
  assert.match(tooDeep.error, /no floor 99: depths go from 1 to 12/);
  assert.match(unknown.error, /did you mean "prowler"/);
  assert.equal(unknown.hash, top.hash);
});

test('quotes, backslashes and wide characters come through in rows, names and keys', () => {
  const pack = {
    formatVersion: 2,
    id: 'signs',
    player: { health: 5, unarmed: { damage: 1 } },
    callings: [{ id: 'walker' }],
    terrainTypes: { '.': {}, '"': {}, '\\': {}, é: {}, '&': { role: 'goal' } },
    items: [{ id: 'coin', name: 'a "née" \\ coin', glyph: '¢' }],
    maps: [{ id: 'one', terrainRows: ['é"@\\é¢&'], lighting: 'daylight' }],
    regions: [{ id: 'hall', floors: [{ map: 'one' }] }],
  };
  const [whole, cropped] = talk(['--pack', tempFolder({ 'pack.json': JSON.stringify(pack) })], [{ do: 'observe', radius: 3 }]);
  assert.deepEqual([whole.rows, cropped.rows[3]], [['é".\\é.&'], ' é".\\é.']);
  assert.deepEqual([whole.items[0].name, whole.items[0].glyph], [pack.items[0].name, '¢']);
});

test('act plays an action by its number, and says why it cannot', () => {
  const [, { ids }] = talk(SEED, [{ do: 'observe', fields: ['ids'] }]);
  const firsts = ['move n', 'wait', 'bowl', 'flint n', 'buyBoon 0', 'choose 0', 'use 0', 'equip 0', 'drop 0', 'throw 0', 'lantern shuttered'];
  assert.deepEqual(firsts.map((name) => ids.actions.indexOf(name)), [0, 8, 13, 17, 25, 30, 42, 68, 94, 120, 146]);
  const act = (name) => ({ do: 'act', action: ids.actions.indexOf(name) });
  const spelt = [{ do: 'forecast', of: WAIT }, { do: 'lantern', setting: 'bright' }, { do: 'drop', slot: 1 }, { do: 'descend' }];
  assert.deepEqual(talk(SEED, [{ do: 'forecast', of: act('wait') }, ...['lantern bright', 'drop 1', 'descend'].map(act)]), talk(SEED, spelt));
  const [opening, ...refused] = talk(SEED, [act('throw 0'), { do: 'act', action: -1 }, { do: 'act', action: 149 }]);
  assert.deepEqual(
    refused.map(({ error, hash }) => [error, hash]),
    ['"throw 0" cannot be aimed at any foe now.', 'There is no action -1: they go from 0 to 148.', 'There is no action 149: they go from 0 to 148.'].map((error) => [error, opening.hash]),
  );
});

test('arrays are given only when asked, and without a radius their map is of the whole floor', () => {
  const [whole, { ids, arrays }] = talk(SEED, [{ do: 'observe', fields: ['ids', 'arrays'] }]);
  assert.equal(whole.arrays, undefined);
  const numbers = new Map(arrays.match(/.{16}/g).map((pair) => pair.match(/.{8}/g).map((digits) => Number.parseInt(digits, 16))));
  const stats = ids.actions.length;
  const map = stats + 15 + 26 * 4 + (ids.statuses.length + 1) + (ids.boons.length + 1) + 5;
  const { x, y, hp } = whole.player;
  assert.deepEqual([0, 1, 2].map((place) => numbers.get(stats + place)), [x, y, hp]);
  const [height, width] = [whole.lit.length, whole.lit[0].length];
  const lit = whole.lit.map((row, y) => [...row].map((_, x) => numbers.get(map + (3 * height + y) * width + x) ?? 0).join(''));
  assert.deepEqual(lit, whole.lit);
});
