// Plays the runs behind docs/balance.md, and prints its tables.
//
//   node scripts/balance.mjs [--program FILE] [--results DIR] [--first SEED] [--runs N] [--sample N]
//
// The program is wickdelve_trials. The tactician, the brawler and the autopilot play --runs seeds, and each other bot
// the first --sample of them. Results are kept in a folder named by the program's hash, so a larger pass carries on.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

import { average, difference, gain, ratio, share, table, text, verdict, won } from './balance/figures.mjs';

const { values: options } = parseArgs({
  options: {
    program: { type: 'string', default: 'build/bin/wickdelve_trials' },
    results: { type: 'string', default: 'build/balance' },
    first: { type: 'string', default: '10001' },
    runs: { type: 'string', default: '500' },
    sample: { type: 'string', default: '100' },
  },
});
const [first, fullSize, sampleSize] = ['first', 'runs', 'sample'].map((name) => {
  if (!/^[1-9]\d*$/.test(options[name])) throw new Error(`--${name} must be a whole number above 0`);
  return Number(options[name]);
});
if (sampleSize > fullSize) throw new Error('--sample cannot be more than --runs');

const batchSize = 50;
const buildNames = ['fire', 'dark', 'light', 'force', 'frost', 'decoy'];
const winters = [3, 6, 10];
const regionPairs = [['cellars', 'chandlery'], ['warrens', 'garden'], ['archive', 'glassworks']];
const folder = join(options.results, createHash('sha256').update(readFileSync(options.program)).digest('hex').slice(0, 12));
mkdirSync(folder, { recursive: true });

const everyRun = [];
const seedsUpTo = (size) => Array.from({ length: size }, (_, index) => `${first + index}`);

/** The runs of these seeds, in order. Those that were not played before are played now. */
function play(seeds, policy, ...flags) {
  const name = [policy, ...flags].join(' ');
  const file = join(folder, `${name.replace(/\W+/g, '-')}.jsonl`);
  const played = () => new Map((existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [])
    .map((line) => ({ ...JSON.parse(line), name })).map((run) => [run.seed, run]));
  const before = played();
  const missing = seeds.filter((seed) => !before.has(seed));
  while (missing.length > 0) {
    console.error(`${name}: ${missing.length} seeds to go`);
    const args = ['--policy', policy, '--lines', '3', ...flags, ...missing.splice(0, batchSize)];
    appendFileSync(file, execFileSync(options.program, args, { stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 1 << 28 }));
  }
  const after = played();
  const runs = seeds.map((seed) => after.get(seed));
  everyRun.push(...runs);
  return runs;
}

const plain = play(seedsUpTo(fullSize), 'tactician');
const vary = (policy, ...flags) => play(seedsUpTo(sampleSize), policy, ...flags);
const [brawler, autopilot] = ['brawler', 'autopilot'].map((policy) => play(seedsUpTo(fullSize), policy));
const [random, sneak] = ['random', 'sneak'].map((policy) => vary(policy));
const wins = plain.filter(won);
const deaths = plain.filter((run) => run.status === 'dead');
const floors = Array.from({ length: 12 }, (_, index) => index + 1);
const greatest = (figures, size = Number) => figures.toSorted((a, b) => size(b.value) - size(a.value))[0];
const points = (figure) => text(figure, ' points');

/** The ten things whose holders won most often, by the low end of the interval, and the gain from doing without each. */
function doingWithout() {
  const things = ['item', 'boon'].flatMap((sort) =>
    [...new Set(plain.flatMap((run) => run[`${sort}s`]))].map((id) => {
      const holds = (run) => run[`${sort}s`].includes(id);
      return { sort, id, holds, wins: share(plain.filter(holds), won) };
    }));
  return things.sort((a, b) => b.wins.low - a.wins.low).slice(0, 10).map(({ sort, id, holds }) => {
    // A run that never had the thing is taken to go as it did.
    const sample = plain.slice(0, sampleSize);
    const replayed = play(sample.filter(holds).map((run) => run.seed), `tactician-no-${sort}-${id}`);
    return { id, ...gain(sample.map((run) => replayed.find((each) => each.seed === run.seed) ?? run), plain) };
  });
}

function costsTenPoints(claim, ...policies) {
  const gains = policies.map((policy) => gain(vary(policy), plain));
  return [claim, verdict(...gains.map((each) => [each, (value) => value <= -10])), `${gains.length > 1 ? 'at best ' : ''}${points(greatest(gains))}`];
}

function gainsNothing(claim, ...variations) {
  const gains = variations.map((each) => gain(vary(...each), plain));
  return [claim, verdict(...gains.map((each) => [each, (value) => value <= 0])), gains.map((each) => text(each)).join('; ')];
}

function skillClaims() {
  const callings = [...new Set(plain.map((run) => run.calling))].map((id) => ({ id, ...share(plain.filter((run) => run.calling === id), won) }));
  const [toThird, toSixth] = [3, 6].map((depth) => share(autopilot, (run) => run.depth >= depth));
  const firstGame = share(brawler, (run) => run.depth >= 3);
  return [
    ['Every calling can win', verdict(...callings.map((each) => [each, (value) => value >= 25 && value <= 60])),
      callings.toSorted((a, b) => b.value - a.value).map((each) => `${each.id} ${text(each, '%')}`).join('; ')],
    ['Skill matters', random.some(won) ? '**missed**' : verdict([share(brawler, won), (value) => value < 2]),
      [random, brawler].map((runs) => text(share(runs, won), '%')).join('; ')],
    ['Thinking starts on floor 1', verdict([toThird, (value) => value >= 30 && value <= 60], [toSixth, (value) => value < 5]), `${text(toThird, '%')}; ${text(toSixth, '%')}`],
    ['A first game gets somewhere', verdict([firstGame, (value) => value >= 50]), text(firstGame, '%')],
  ];
}

function choiceClaims() {
  const [sneakWins, sneakKills] = [won, (run) => run.kills].map((measure) => ratio(sneak, plain, measure));
  const builds = buildNames.map((id) => ({ id, runs: vary('tactician', '--build', id) }));
  const best = builds.toSorted((a, b) => share(b.runs, won).value - share(a.runs, won).value)[0];
  const parts = builds.map(({ id, runs }) => ({ id, ...ratio(runs, best.runs, won) }));
  const worst = greatest(parts, (value) => -value);
  const removals = doingWithout();
  const mostMissed = greatest(removals, Math.abs);
  return [
    costsTenPoints('Setting it down matters', 'tactician-holds-lantern'),
    costsTenPoints('Light matters', ...['shuttered', 'low', 'bright'].map((setting) => `tactician-lantern-${setting}`)),
    costsTenPoints('Terrain matters', 'tactician-no-terrain'),
    ['Stealth is a real way', verdict([sneakWins, (value) => value >= 0.5], [sneakKills, (value) => value < 0.5]), `${text(sneakWins, '', 2)}; ${text(sneakKills, '', 2)}`],
    ['Builds are real', verdict(...parts.map((each) => [each, (value) => value >= 0.6])), `at worst ${worst.id}, with ${text(worst, '', 2)} of ${best.id}`],
    ['No must-have', verdict(...removals.map((each) => [each, (value) => Math.abs(value) < 15])), `at most ${points(mostMissed)}, without \`${mostMissed.id}\``],
  ];
}

function paceClaims() {
  const [length, cleared] = [(run) => run.turns, (run) => (100 * run.clearedSteps) / run.turns].map((measure) => average(wins, measure));
  return [
    gainsNothing('No chores', ...[['--rhythm', '1'], ['--rhythm', '25'], ['--flint']].map((flags) => ['tactician', ...flags])),
    gainsNothing('Waiting does not pay', ['tactician-idle']),
    gainsNothing('Hurrying does not pay', ['tactician-rush'], ['tactician-dive']),
    ['It is dense', verdict([length, (value) => value >= 2400 && value <= 3400], [cleared, (value) => value < 12]), `${text(length, ' turns')}; ${text(cleared, '%', 1)}`],
  ];
}

function routeClaims() {
  const gaps = regionPairs.map((pair) => difference(...pair.map((id) => plain.filter((run) => run.regions.includes(id)))));
  const ladder = [plain, ...winters.map((winter) => vary('tactician', '--winter', `${winter}`))].map((runs) => share(runs, won));
  const falls = ladder.slice(1).every((rung, index) => rung.value < ladder[index].value);
  return [
    ['Regions are fair', verdict(...gaps.map((each) => [each, (value) => Math.abs(value) <= 10])),
      gaps.map((each, index) => `${regionPairs[index].join(' over ')} ${text(each)}`).join('; ')],
    gainsNothing('Stairs are fair', ...['lit', 'dark'].map((kind) => [`tactician-${kind}-stairs`])),
    ['The ladder climbs', falls ? verdict([ladder.at(-1), (value) => value >= 2 && value <= 15]) : '**missed**', ladder.map((rung) => text(rung, '%')).join('; ')],
  ];
}

const claims = [...skillClaims(), ...choiceClaims(), ...paceClaims(), ...routeClaims()];
const worstFloor = greatest(floors.map((depth) => share(deaths, (run) => run.depth === depth)));
const late = share(deaths, (run) => run.depth >= 9);
const stuck = everyRun.filter((run) => run.status === 'stuck');
const everyDeath = everyRun.filter((run) => run.status === 'dead' && run.policy !== 'random');
const unannounced = everyDeath.filter((run) => run.sudden && !run.wasWarned);
table(['Claim', 'Result', 'Figure'], [
  ...claims,
  ['Danger is spread', verdict([worstFloor, (value) => value <= 25], [late, (value) => value >= 20]), `${text(worstFloor, '%')}; ${text(late, '%')}`],
  ['No death is unannounced', unannounced.length === 0 ? 'holds' : '**missed**', `${unannounced.length} of ${everyDeath.length} deaths`],
  ['No run stalls', stuck.length === 0 ? 'holds' : '**missed**', `${stuck.length} of ${everyRun.length} runs`],
]);
table(['Floor', ...floors], [['Deaths', ...floors.map((depth) => deaths.filter((run) => run.depth === depth).length)]]);
table(['In a win', 'Mean'], Object.entries({ boons: (run) => run.boons.length, 'changes of weapon': (run) => run.weaponsChanged, 'times set down': (run) => run.timesSetDown })
  .map(([what, measure]) => [what, text(average(wins, measure), '', 1)]));
for (const run of [...unannounced, ...stuck]) {
  console.log(`${run.status}: ${run.name} as ${run.calling}, seed ${run.seed}, floor ${run.depth}, ${run.cause}\n  ${run.log.join('\n  ')}`);
}
