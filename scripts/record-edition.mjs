// record-edition.mjs PROGRAM FOLDER: records the runs that guard an edition, by playing the release's own
// program. FOLDER/packs holds the packs to play; the runs go in FOLDER/runs, which must not exist yet.
// docs/compatibility.md says when to run it, and tests/run/released_test.cpp what the runs must show.
import { execFileSync, spawn } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { gzipSync } from 'node:zlib';

const [program, folder] = process.argv.slice(2).map((path) => resolve(path));
const runs = join(folder, 'runs');
const scratch = mkdtempSync(join(tmpdir(), 'wickdelve-'));
const env = { ...process.env, WICKDELVE_HOME: scratch };
const callings = ['warden', 'lamplighter', 'prowler', 'tinker', 'linkboy'];
const directions = [null, 'sw', 's', 'se', 'w', null, 'e', 'nw', 'n', 'ne'];

/** Lets the tactician play seed after seed, and gives the file of the first run that `isWanted`. */
function simulate(args, isWanted) {
  for (let seed = 1; seed <= 100; seed++) {
    const flags = ['simulate', '--policy', 'tactician', '--seeds', `${seed}`, '--json', '--keep', scratch];
    const record = JSON.parse(execFileSync(program, [...flags, ...args], { env }));
    if (isWanted(record)) return join(scratch, `tactician-${record.calling}-${seed}.json`);
  }
  throw new Error(`no seed gave the run that was wanted of ${args.join(' ')}`);
}

/** Calls `play(ask, firstReply)`, where `ask` sends a request and throws if it is refused. */
async function asBot(args, play) {
  const bot = spawn(program, ['bot', ...args], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: bot.stdout })[Symbol.asyncIterator]();
  const reply = async () => JSON.parse((await lines.next()).value);
  const ask = async (request) => {
    bot.stdin.write(`${JSON.stringify(request)}\n`);
    const answer = await reply();
    if (!answer.ok) throw new Error(`${JSON.stringify(request)}: ${answer.error}`);
    return answer;
  };
  try {
    await play(ask, await reply());
  } finally {
    bot.stdin.end();
  }
}

/** A command of a run's log, as a bot's request. */
function requestFor(logged) {
  if (logged === '5') return { do: 'wait' };
  if (logged.length === 1) return { do: 'move', dir: directions[logged] };
  const [name, ...words] = logged.slice(1, -1).split(' ');
  const numbers = words.map(Number);
  if (name === 'lantern') return { do: name, setting: words[0] };
  if (name === 'buyBoon') return { do: name, choice: numbers[0] };
  if (name === 'choose') return { do: name, option: numbers[0] };
  if (name === 'flint') return { do: name, dir: directions[5 + numbers[0] - 3 * numbers[1]] };
  const slot = numbers.length % 2 === 1 ? { slot: numbers.shift() } : {};
  return { do: name, ...slot, ...(numbers.length > 0 && { target: { x: numbers[0], y: numbers[1] } }) };
}

/** Plays a run again, and saves it 50 commands into each of the floors `depths`. */
async function saveOnTheWay(file, depths, name, args = []) {
  const { origin, log } = JSON.parse(readFileSync(file));
  await asBot(['--seed', origin.seed, '--calling', origin.calling, ...args], async (ask) => {
    const commandsOn = {};
    for (const logged of log[0].commands.match(/\(.*?\)|\d/g)) {
      const { depth } = await ask(requestFor(logged));
      commandsOn[depth] = (commandsOn[depth] ?? 0) + 1;
      if (commandsOn[depth] === 50 && depths.includes(depth)) {
        await ask({ do: 'save', path: join(runs, `${name}-${depth}.json`) });
      }
    }
  });
}

/** Uses each thing in the kit on the nearest monster, lingers on each drawn floor, and ends the run. */
async function recordEveryKind() {
  const pack = join(folder, 'packs/every-kind');
  const drawnFloors = readFileSync(join(pack, 'pack.json'), 'utf8').match(/{ "map":/g).length;
  const lastWands = ['goto', 'end'];
  await asBot(['--pack', pack, '--calling', 'tester', '--seed', '1'], async (ask, first) => {
    let state = first;
    for (let seed = 2; state.region !== 'cellars'; seed++) state = await ask({ do: 'reset', seed: `${seed}` });
    const ahead = () => ({ x: state.player.x + 3, y: state.player.y });
    const target = () => (state.monsters[0] ? { x: state.monsters[0].x, y: state.monsters[0].y } : ahead());
    const wave = async (kind) => {
      state = await ask({ do: 'use', slot: state.player.pack.findIndex((item) => item.kind === kind), target: target() });
    };
    state = await ask({ do: 'shoot', target: target() });
    for (const { kind } of state.player.pack.filter((item) => item.charges > 0 && !lastWands.includes(item.kind))) {
      if (kind === 'lamp') state = await ask({ do: 'setDown' });
      await wave(kind);
      if (state.question) state = await ask({ do: 'choose', option: 0 });
    }
    for (let depth = 2; depth <= drawnFloors; depth++) {
      state = await ask({ do: 'descend' });
      if (depth === drawnFloors) state = await ask({ do: 'setDown', target: { ...ahead(), x: ahead().x + 2 } });
      for (let turn = 0; turn < 10; turn++) {
        const isBeside = ({ x, y, side }) => side === 'foe' && Math.hypot(x - state.player.x, y - state.player.y) < 2;
        const strikes = turn % 2 === 1 && state.monsters.some(isBeside);
        state = await ask(strikes ? { do: 'shoot', target: target() } : { do: 'wait' });
      }
    }
    for (const kind of lastWands) await wave(kind);
    await ask({ do: 'save', path: join(runs, 'every-kind.json') });
  });
}

/** From the prologue, with each use of the console and an undo. */
function recordPractice() {
  const lines = ['practice', 'warden', 'begin', 'e', 'e', 'console floor 3', 'console clear', 'console reveal',
    'console item sling', 'console boon goodArm', 'console monster rat', 'wait', 'wait', 'undo', 'wait', 'console heal',
    'console vault larder', 'wait', 'console map tallow', 'e', 'console floor 6', 'console monster listener', 'wait',
    'console region garden', 'wait'];
  execFileSync(program, ['play', '--ui', 'text'], { env, input: `${lines.join('\n')}\n` });
  const saved = readdirSync(join(scratch, 'runs')).find((name) => name.endsWith('.json'));
  copyFileSync(join(scratch, 'runs', saved), join(runs, 'practice.json'));
}

/** The fragment of a link holds a run file that has no world. */
function recordLink(file) {
  const recording = readFileSync(file, 'utf8').replace(/,"world":.*/s, '}\n');
  writeFileSync(join(runs, 'link.txt'), `#replay=${gzipSync(recording).toString('base64url')}\n`);
}

mkdirSync(runs);
for (const calling of callings) {
  copyFileSync(simulate(['--calling', calling], ({ status }) => status === 'won'), join(runs, `won-${calling}.json`));
}
await saveOnTheWay(join(runs, `won-${callings[0]}.json`), [2, 5, 8, 11], 'under-way');
copyFileSync(simulate([], ({ status, depth }) => status === 'dead' && depth <= 6), join(runs, 'dead.json'));
recordLink(join(runs, 'dead.json'));
recordPractice();
await recordEveryKind();
for (const pack of ['dairy', 'slack-water', 'tombs']) {
  const args = ['--pack', join(folder, 'packs', pack)];
  const file = simulate(args, ({ floors }) => floors.length > 2);
  await saveOnTheWay(file, pack === 'dairy' ? [2] : [1], pack, args);
}
rmSync(scratch, { recursive: true });
