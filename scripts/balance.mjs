// Plays the runs behind docs/balance.md, and prints its tables.
//
//   node scripts/balance.mjs [--program FILE] [--results DIR] [--first SEED] [--runs N] [--sample N] [--few N]
//
// The program is wickdelve_trials. Each calling plays --runs seeds, each variation --sample, and each build or thing
// done without --few. Results are kept in batches, in a folder named by the program's hash, so a pass that is
// stopped carries on.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const { values: options } = parseArgs({
  options: {
    program: { type: 'string', default: 'build/bin/wickdelve_trials' },
    results: { type: 'string', default: 'build/balance' },
    first: { type: 'string', default: '10001' },
    runs: { type: 'string', default: '300' },
    sample: { type: 'string', default: '200' },
    few: { type: 'string', default: '100' },
  },
});
const [first, fullSize, sampleSize, fewSize] = ['first', 'runs', 'sample', 'few'].map((name) => {
  if (!/^[1-9]\d*$/.test(options[name])) throw new Error(`--${name} must be a whole number above 0`);
  return Number(options[name]);
});
const batchSize = 100;
const callings = ['warden', 'lamplighter', 'prowler'];
const buildNames = ['fire', 'dark', 'light', 'force', 'frost', 'decoy'];
const folder = join(options.results, createHash('sha256').update(readFileSync(options.program)).digest('hex').slice(0, 12));
mkdirSync(folder, { recursive: true });

function play(policy, size, calling = callings[0], ...flags) {
  const runs = [];
  const name = [policy, ...flags].join(' ');
  for (let from = first; from < first + size; from += batchSize) {
    const count = Math.min(batchSize, first + size - from);
    const file = join(folder, `${name.replace(/\W+/g, '-')}-${calling}-${from}-${count}.jsonl`);
    if (!existsSync(file)) {
      console.error(`${name} as ${calling}, ${count} seeds from ${from}`);
      const args = ['--policy', policy, '--calling', calling, '--first', `${from}`, '--runs', `${count}`, '--lines', '3', ...flags];
      writeFileSync(`${file}.part`, execFileSync(options.program, args, { stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 1 << 28 }));
      renameSync(`${file}.part`, file);
    }
    runs.push(...readFileSync(file, 'utf8').trimEnd().split('\n').map((line) => ({ ...JSON.parse(line), name })));
  }
  return runs;
}

// Every interval is 95%.
const z = 1.96;
const won = (run) => Number(run.status === 'won');
const killsOf = (run) => run.kills;
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const margin = (numbers, middle = mean(numbers)) => z * Math.sqrt(mean(numbers.map((each) => (each - middle) ** 2)) / (numbers.length - 1));
const estimate = (value, half) => ({ value, low: value - half, high: value + half });

/** The percentage of runs that pass a test, with Wilson's interval. */
function share(runs, test) {
  const [n, rate] = [runs.length, mean(runs.map((run) => Number(test(run))))];
  const scale = 100 / (1 + (z * z) / n);
  const half = z * Math.sqrt((rate * (1 - rate)) / n + (z * z) / (4 * n * n));
  return { ...estimate((rate + (z * z) / (2 * n)) * scale, half * scale), value: 100 * rate };
}

/** The points of win rate that a variation gains, seed by seed. */
function gain(runs, plain) {
  const differences = runs.map((run, index) => 100 * (won(run) - won(plain[index])));
  return estimate(mean(differences), margin(differences));
}

/** A variation's mean over the plain one's, seed by seed, with the delta method's interval. */
function ratio(runs, plain, measure) {
  const base = mean(plain.slice(0, runs.length).map(measure));
  const value = mean(runs.map(measure)) / base;
  return estimate(value, margin(runs.map((run, index) => measure(run) - value * measure(plain[index]))) / base);
}

const figure = (number, digits) => number.toFixed(digits).replace(/^-(?=[0.]*$)/, '').replace('-', '−');
const text = ({ value, low, high }, unit = '', digits = 1) => `${figure(value, digits)}${unit} (${figure(low, digits)} to ${figure(high, digits)})`;
const table = (head, rows) => console.log([head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join(''));

/** Takes pairs of an estimate and its test. A claim is judged by the figure, and qualified by the interval. */
function verdict(...parts) {
  if (!parts.every(([{ value }, test]) => test(value))) return '**fails**';
  return parts.every(([{ low, high }, test]) => test(low) && test(high)) ? 'holds' : 'holds, but its interval crosses the line';
}

/** Those whose holders won most often, by the low end of the interval, so that a rare one needs more than luck. */
function mostTiedToWins(runs) {
  const things = ['item', 'boon'].flatMap((sort) =>
    [...new Set(runs.flatMap((run) => run[`${sort}s`]))].map((id) => {
      const holders = runs.filter((run) => run[`${sort}s`].includes(id));
      return { sort, id, holders: holders.length, wins: share(holders, won) };
    }));
  return things.sort((a, b) => b.wins.low - a.wins.low).slice(0, 10);
}

const plain = play('tactician', sampleSize);
const variations = Object.fromEntries(
  ['sneak', 'holds-lantern', 'no-terrain', 'rush', 'idle', 'dive', 'lantern-low', 'lantern-bright', 'lantern-shuttered']
    .map((name) => [name, play(name === 'sneak' ? name : `tactician-${name}`, sampleSize)]));
const chores = [['--rhythm', '1'], ['--rhythm', '25'], ['--flint']].map((flags) => play('tactician', sampleSize, callings[0], ...flags));
const builds = buildNames.map((build) => play('tactician', fewSize, callings[0], '--build', build));
const tacticians = callings.map((calling) => play('tactician', fullSize, calling));
const removals = mostTiedToWins(tacticians[0]).map((thing) => ({ ...thing, runs: play(`tactician-no-${thing.sort}-${thing.id}`, fewSize) }));
const [brawler, autopilot, random] = ['brawler', 'autopilot', 'random'].map((policy) => play(policy, fullSize));

const turnsToWin = (runs) => (runs.some(won) ? mean(runs.filter(won).map((run) => run.turns)).toFixed(0) : '');
const killsAFloor = (runs) => (mean(runs.map(killsOf)) / mean(runs.map((run) => run.floors.length))).toFixed(1);
const cells = (runs) => [text(share(runs, won), '%'), mean(runs.map(killsOf)).toFixed(0), killsAFloor(runs), turnsToWin(runs)];
const columns = ['Wins', 'Kills a run', 'Kills a floor', 'Turns a win'];
table(['Policy', 'Calling', ...columns], [...tacticians, brawler, autopilot, random].map((runs) => [`\`${runs[0].policy}\``, runs[0].calling, ...cells(runs)]));
table(['Policy', ...columns, 'Points gained'],
  [plain, ...Object.values(variations), ...chores, ...builds].map((runs) => [`\`${runs[0].name}\``, ...cells(runs), runs === plain ? '' : text(gain(runs, plain))]));
table(['Without', 'Runs that had it', 'Their wins', 'Points gained'],
  removals.map(({ sort, id, holders, wins, runs }) => [`${sort} \`${id}\``, holders, text(wins, '%'), text(gain(runs, plain))]));

const deaths = tacticians.flat().filter((run) => run.status === 'dead');
const floors = Array.from({ length: 12 }, (_, index) => index + 1);
table(['Floor', ...floors], [['Deaths', ...floors.map((depth) => deaths.filter((run) => run.depth === depth).length)]]);

const everyRun = [...tacticians, brawler, autopilot, random, ...chores, ...builds, ...Object.values(variations), ...removals.map((each) => each.runs)].flat();
const stuck = everyRun.filter((run) => run.status === 'stuck');
const sudden = tacticians.flat().filter((run) => run.sudden);
const gainOf = (name) => gain(variations[name], plain);
const lights = ['shuttered', 'low', 'bright'].map((setting) => gainOf(`lantern-${setting}`));
const third = share(brawler, (run) => run.depth >= 3);
const [sneakWins, sneakKills] = [won, killsOf].map((measure) => ratio(variations.sneak, plain, measure));
const greatest = (estimates, size) => estimates.toSorted((a, b) => size(b.value) - size(a.value))[0];
const removed = removals.map((each) => gain(each.runs, plain));
const worstFloor = greatest(floors.map((depth) => share(deaths, (run) => run.depth === depth)), Number);
const late = share(deaths, (run) => run.depth >= 9);
const gainsNothing = (name) => [verdict([gainOf(name), (points) => points <= 0]), `${text(gainOf(name), ' points')}`];
const [toThird, toSixth] = [3, 6].map((depth) => share(autopilot, (run) => run.depth >= depth));
const wins = tacticians.flat().filter(won);
const inWins = (measure) => estimate(mean(wins.map(measure)), margin(wins.map(measure)));
const [length, cleared] = [(run) => run.turns, (run) => (100 * run.clearedSteps) / run.turns].map(inWins);
const choreGains = chores.map((runs) => gain(runs, plain));
const bestBuild = builds.toSorted((a, b) => mean(b.map(won)) - mean(a.map(won)))[0];
const buildShares = builds.map((runs) => ratio(runs, bestBuild, won));
table(['Claim', 'Result', 'Figure'], [
  ['Skill matters', random.some(won) ? '**fails**'
    : verdict([share(brawler, won), (wins) => wins < 2], ...tacticians.map((runs) => [share(runs, won), (wins) => wins >= 25 && wins <= 60])), 'see the win rates'],
  ['Thinking starts on floor 1', verdict([toThird, (runs) => runs >= 30 && runs <= 60], [toSixth, (runs) => runs < 5]), `${text(toThird, '%')} and ${text(toSixth, '%')}`],
  ['Setting it down matters', verdict([gainOf('holds-lantern'), (points) => points <= -10]), text(gainOf('holds-lantern'), ' points')],
  ['No chores', verdict(...choreGains.map((each) => [each, (points) => points <= 0])), `at best ${text(greatest(choreGains, Number), ' points')}`],
  ['A win is short', verdict([length, (turns) => turns >= 2400 && turns <= 3400]), text(length, ' turns', 0)],
  ['Little is walked twice', verdict([cleared, (part) => part < 12]), text(cleared, '%')],
  ['Builds are real', verdict(...buildShares.map((each) => [each, (part) => part >= 0.6])), `at worst ${text(greatest(buildShares, (part) => -part), '', 2)}`],
  ['A win has', '', ['boons', 'changes of weapon', 'times set down']
    .map((what, index) => `${text(inWins((run) => [run.boons.length, run.weaponsChanged, run.timesSetDown][index]))} ${what}`).join('; ')],
  ['A first game gets somewhere', verdict([third, (runs) => runs >= 50]), text(third, '%')],
  ['Light matters', verdict(...lights.map((each) => [each, (points) => points <= -10])), `at best ${text(greatest(lights, Number), ' points')}`],
  ['Terrain matters', verdict([gainOf('no-terrain'), (points) => points <= -10]), text(gainOf('no-terrain'), ' points')],
  ['Stealth is a real way', verdict([sneakWins, (part) => part >= 0.5], [sneakKills, (part) => part < 0.5]),
    `${text(sneakWins, '', 2)} of the wins, with ${text(sneakKills, '', 2)} of the kills`],
  ['No must-have', verdict(...removed.map((each) => [each, (points) => Math.abs(points) < 15])), `at most ${text(greatest(removed, Math.abs), ' points')}`],
  ['Waiting does not pay', ...gainsNothing('idle')],
  ['Rushing does not pay', ...gainsNothing('rush')],
  ['Diving does not pay', ...gainsNothing('dive')],
  ['Danger is spread', verdict([worstFloor, (part) => part <= 25], [late, (part) => part >= 20]), `${text(worstFloor, '%')} on the worst floor, and ${text(late, '%')} on floors 9–12`],
  ['Deaths are fair', sudden.length === 0 ? 'holds' : 'watch the runs below', `${sudden.length} of ${deaths.length} deaths were sudden`],
  ['No run stalls', stuck.length === 0 ? 'holds' : '**fails**', `${stuck.length} of ${everyRun.length} runs`],
]);
for (const run of [...sudden, ...stuck]) {
  console.log(`${run.sudden ? 'Sudden' : 'Stuck'}: ${run.name} as ${run.calling}, seed ${run.seed}, floor ${run.depth}, ${run.cause}\n  ${run.log.join('\n  ')}`);
}
