// Times the real program from outside, in a pseudo-terminal and on a virtual display, and prints Markdown.
// It reads /proc, so it needs Linux. An argument picks one table: speed, fire, memory or browser.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { firePack } from '../tests/e2e/support/fire.mjs';
import { environment, program, root, start, tempFolder } from '../tests/e2e/support/program.mjs';
import { scoped } from '../tests/e2e/support/scope.mjs';
import { until } from '../tests/e2e/support/wait.mjs';
import { openDisplay } from '../tests/e2e/support/window.mjs';

const starts = 5;
const steps = 30;
const longRun = execFileSync(join(dirname(program), 'bench_game'), ['long-run'], { encoding: 'utf8' });
const calling = /"calling":\s*"([^"]+)"/.exec(longRun)[1];
const newRun = () => ['--seed', '1', '--calling', calling];
const savedRun = () => ['--load', join(tempFolder({ 'run.json': longRun }), 'run.json')];
const quietHome = () => tempFolder({ 'settings.json': JSON.stringify({ showHints: false }) });

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const ms = (time) => `${time.toPrecision(time < 100 ? 2 : 3)} ms`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function tableHead(...columns) {
  console.log();
  row(...columns);
  row(...columns.map(() => '---'));
}

const proc = (pid, file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
const cpuTime = (pid) => parseInt(proc(pid, 'schedstat')) / 1e6;
const mebibytes = (pid, field) => new RegExp(`${field}:\\s*(\\d+)`).exec(proc(pid, 'status'))[1] / 1024;

async function untilIdle(pid) {
  for (let before; before !== cpuTime(pid) || !/State:\s+S/.test(proc(pid, 'status')); await sleep(40)) {
    before = cpuTime(pid);
  }
}

/** The game at 80×24 under `script`, which adds far less delay than a terminal emulator would. */
async function inTerminal(scope, args, home = quietHome()) {
  const command = `stty rows 24 cols 80; echo "pid $$."; exec "$GAME" play --ui terminal '${args.join("' '")}'`;
  const env = environment({ home, env: { GAME: program, TERM: 'xterm-256color' } });
  const child = spawn('script', ['-qfc', command, '/dev/null'], { env });
  const game = { bytes: 0, lastOutputAt: 0 };
  let [opening, launchedAt] = ['', 0];
  child.stdout.on('data', (chunk) => {
    game.bytes += chunk.length;
    game.lastOutputAt = performance.now();
    launchedAt ||= game.lastOutputAt;
    if (!game.startUp && (opening += chunk).includes('@')) game.startUp = game.lastOutputAt - launchedAt;
  });
  await until(() => game.startUp, () => `the map, not: ${opening}`);
  game.pid = Number(/pid (\d+)/.exec(opening)[1]);
  scope.after(() => process.kill(game.pid) && once(child, 'close'));
  await untilIdle(game.pid);
  return Object.assign(game, {
    /** Keys that are all blocked draw nothing, so this waits only so long. */
    type(keys) {
      child.stdin.write(keys);
      return once(child.stdout, 'data', { signal: AbortSignal.timeout(200) }).catch(() => {});
    },
    async step(key) {
      const [pressedAt, before] = [performance.now(), game.bytes];
      child.stdin.write(key);
      await once(child.stdout, 'data');
      await untilIdle(game.pid);
      return { time: game.lastOutputAt - pressedAt, bytes: game.bytes - before };
    },
  });
}

/** Gives a function that times how long the top of the display, which shows the turn, takes to change. */
function watchPixels(scope, display) {
  const [rowBytes, firstRow, rows] = [1280 * 4, 0, 60];
  const file = openSync(display.framebuffer);
  scope.after(() => closeSync(file));
  const [before, now] = [Buffer.alloc(rowBytes * rows), Buffer.alloc(rowBytes * rows)];
  const read = (into) => readSync(file, into, 0, into.length, firstRow * rowBytes) && into;
  return (cause) => {
    read(before);
    const causedAt = performance.now();
    cause();
    while (read(now).equals(before)) {
      if (performance.now() - causedAt > 10_000) throw new Error('Nothing was drawn');
    }
    return performance.now() - causedAt;
  };
}

async function timeSteps(pid, step) {
  const [results, cpuBefore] = [[], cpuTime(pid)];
  for (let count = 0; count < steps; count++) results.push(await step(count % 2 === 0 ? 'd' : 'a'));
  return { results, cpu: (cpuTime(pid) - cpuBefore) / steps, time: median(results.map(({ time }) => time)) };
}

/** `startUp(args)` starts the game and gives the time to its first frame. */
async function timeStarts(startUp) {
  const [fresh, saved] = [[], []];
  for (let round = 0; round < starts; round++) {
    fresh.push(await startUp(newRun()));
    saved.push(await startUp(savedRun()));
  }
  return [ms(Math.min(...fresh)), ms(Math.min(...saved))];
}

async function timeTerminal(scope) {
  const startUps = await timeStarts((args) => scoped(async (run) => (await inTerminal(run, args)).startUp));
  const game = await inTerminal(scope, newRun());
  const { results, cpu, time } = await timeSteps(game.pid, game.step);
  row('terminal, 80×24', ...startUps, ms(time), ms(cpu), `${median(results.map(({ bytes }) => bytes))} bytes`);
}

async function timeWindow(scope) {
  const display = await openDisplay(scope);
  const timeToDraw = watchPixels(scope, display);
  const env = { DISPLAY: display.name, SDL_AUDIO_DRIVER: 'absent' };
  const startUps = await timeStarts(async (args) => {
    await sleep(100); // for the last window to be wiped away
    return scoped((run) => timeToDraw(() => start(run, ['play', ...args], { home: quietHome(), env })));
  });

  const window = await display.open(scope, ['play', ...newRun()], { home: quietHome() });
  // xdotool waits for this pipe to close before it presses the key, so that starting it is not timed.
  const gate = join(tempFolder(), 'gate');
  execFileSync('mkfifo', [gate]);
  await untilIdle(window.pid);
  const { cpu, time } = await timeSteps(window.pid, async (key) => {
    const press = ['exec', '--sync', '--args', '2', 'cat', gate, 'key', '--delay', '0', key];
    const ended = once(spawn('xdotool', press, { env: { ...process.env, ...env }, stdio: 'ignore' }), 'exit');
    const held = openSync(gate, 'w');
    const time = timeToDraw(() => closeSync(held));
    await ended;
    await untilIdle(window.pid);
    return { time };
  });
  row('window, 1280×720', ...startUps, ms(time), ms(cpu), '');
}

/** With reduced motion a step is one frame, in which the camera moves and so every pixel of the map changes. */
async function timeFire(scope) {
  tableHead('A frame during a fire, with its turn', 'CPU, median', 'CPU, 95th percentile');
  for (const size of [[1280, 720], [1920, 1080]]) {
    const display = await openDisplay(scope, { size });
    const home = tempFolder({ 'settings.json': JSON.stringify({ showHints: false, reducedMotion: true, volume: 0 }) });
    const window = await display.open(scope, ['play', '--pack', firePack(), '--seed', '1', '--calling', 'walker'], { home });
    if (String(window.size()) !== String(size)) window.resize(...size);
    await window.titled(/The Hall/);
    await untilIdle(window.pid);
    const times = [];
    while (times.length < 2 * steps) {
      const before = cpuTime(window.pid);
      window.press(times.length % 2 === 0 ? 'd' : 'a');
      await untilIdle(window.pid);
      times.push(cpuTime(window.pid) - before);
    }
    row(`window, ${size.join('×')}`, ms(median(times)), ms(times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)]));
  }
}

/** A wanderer who heals too fast to die, and no dread to hurry them. */
async function measureMemory(scope) {
  const traits = { triggers: [{ on: 'turn', effects: [{ effect: 'heal', amount: 100 }] }] };
  const laws = { formatVersion: 1, extends: 'core', player: { health: 1000 }, dread: { perTurn: 0 } };
  const sturdy = { ...laws, callings: [{ id: calling, traits }] };
  const home = quietHome();
  const pack = tempFolder({ 'pack.json': JSON.stringify(sturdy) });
  const game = await inTerminal(scope, [...newRun(), '--pack', pack], home);
  const lastSave = () => {
    const name = readdirSync(join(home, 'runs')).find((file) => file.endsWith('.json'));
    return readFileSync(join(home, 'runs', name), 'utf8');
  };
  const savedTurn = () => Number(/"turn":\s*(\d+)/.exec(lastSave())?.[1] ?? 0);

  const [keysAtOnce, keysBetweenLooks] = [25, 5000];
  let state = 1;
  const wander = () => 'wasdqezc'[(state = (state * 48271) % 2147483647) % 8];
  tableHead('Terminal game', 'Resident', 'Most so far', 'Its saved run');
  for (const goal of [0, 10_000, 50_000, 100_000]) {
    for (let turn = savedTurn(); turn < goal; turn = savedTurn()) {
      for (let keys = 0; keys < keysBetweenLooks; keys += keysAtOnce) {
        // The last key confirms any step that the game has warned of.
        await game.type(`${Array.from({ length: keysAtOnce }, wander).join('')}y`);
      }
      await until(() => savedTurn() > turn, 'the run to go on');
    }
    const sizes = [mebibytes(game.pid, 'VmRSS'), mebibytes(game.pid, 'VmHWM'), lastSave().length / 2 ** 20];
    row(`after ${savedTurn().toLocaleString('en')} turns`, ...sizes.map((size) => `${size.toFixed(2)} MiB`));
  }
}

const wants = (table) => (process.argv[2] ?? table) === table;
if (wants('speed')) {
  tableHead('Front end', 'Starting a run', 'Opening 10,000 turns', 'Key to frame', 'CPU for a step', 'Sent for a step');
  await scoped(timeTerminal);
  await scoped(timeWindow);
}
if (wants('fire')) await scoped(timeFire);
if (wants('memory')) await scoped(measureMemory);
if (wants('browser')) {
  console.log();
  if (existsSync(join(root, 'build/web/index.html'))) {
    execFileSync(process.execPath, [join(root, 'web/measure.mjs')], { stdio: 'inherit' });
  } else {
    console.log('The browser was not measured: run `make web` first.');
  }
}
