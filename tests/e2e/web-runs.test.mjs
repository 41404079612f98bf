// One game everywhere: runs that move between the program and the page, and replays in links.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, tempFolder } from './support/program.mjs';
import { describeInBrowser } from './web/browser.mjs';

const botRuns = Math.max(40, Number(process.env.WICKDELVE_SEEDS ?? 0));

/** The replies of `wickdelve bot`, the opening one first. */
function bot(options, requests = []) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join('');
  const { status, stdout, stderr } = run(['bot', ...options], { input });
  assert.equal(status, 0, stderr);
  return stdout.trim().split('\n').map(JSON.parse);
}

const fileOf = (bytes) => join(tempFolder({ 'run.json': bytes }), 'run.json');

/** The steps that exploring takes, each as a request and as a key. */
function explorersSteps(seed, count) {
  const places = bot(['--edition', '1', '--seed', seed], Array(count).fill({ do: 'explore' })).map((reply) => reply.player);
  return places.slice(1).map(({ x, y }, i) => {
    const [dx, dy] = [x - places[i].x, y - places[i].y];
    const dir = ['n', '', 's'][dy + 1] + ['w', '', 'e'][dx + 1];
    return { request: dir ? { do: 'move', dir } : { do: 'wait' }, key: `Numpad${5 + dx - 3 * dy}` };
  });
}

function simulate(policy, seeds, folder) {
  const { status, stdout, stderr } = run([
    'simulate',
    '--policy',
    policy,
    '--seeds',
    seeds,
    '--keep',
    folder,
    '--json',
  ]);
  assert.equal(status, 0, stderr);
  return stdout.trim().split('\n').map(JSON.parse);
}

describeInBrowser('runs', (browser) => {
  test('a run goes from the program to the page and back, and is the same game', async (t) => {
    const steps = explorersSteps('7', 24);
    const requests = steps.map((step) => step.request);
    const path = join(tempFolder(), 'run.json');
    bot(['--edition', '1', '--seed', '7'], [...requests.slice(0, 8), { do: 'save', path }]);

    const tab = await browser.open(t);
    await tab.drop(path);
    await tab.shows(/Floor 1/);
    await tab.press(...steps.slice(8, 16).map((step) => step.key));
    const broughtBack = bot(['--load', fileOf(await tab.exported())], requests.slice(16)).at(-1);

    const inOnePlace = bot(['--edition', '1', '--seed', '7'], requests).at(-1);
    assert.equal(inOnePlace.turn, 24);
    assert.equal(broughtBack.hash, inOnePlace.hash);
  });

  for (const seed of ['18446744073709551615', 'свеча & 灯']) {
    test(`the seed ${seed} in a link is the game that the program plays`, async (t) => {
      const tab = await browser.open(t, `?seed=${encodeURIComponent(seed)}`);
      await tab.begin();
      assert.equal(bot(['--load', fileOf(await tab.exported())])[0].hash, bot(['--seed', seed])[0].hash);
    });
  }

  test("bots' runs give the same hashes in WebAssembly", async (t) => {
    const folders = [tempFolder(), tempFolder()];
    const results = [
      ...simulate('brawler', `1-${botRuns}`, folders[0]),
      ...simulate('tactician', `1-${Math.ceil(botRuns / 4)}`, folders[1]),
    ];
    const deepest = Math.max(...results.map((result) => result.depth));
    const files = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
    t.diagnostic(`${files.length} runs, the deepest to floor ${deepest}`);
    assert.ok(files.length >= 50 && deepest >= 6);

    const { page } = await browser.open(t);
    const verify = (text) => page.evaluate((file) => window.probe.verify(file), text);
    for (const file of files) {
      assert.equal(await verify(readFileSync(file, 'utf8')), bot(['--load', file])[0].hash, file);
    }
    const altered = JSON.parse(readFileSync(files[0], 'utf8'));
    altered.origin.seed += '0';
    assert.doesNotMatch(await verify(JSON.stringify(altered)), /^[0-9a-f]{16}$/);
  });

  test('a finished run is shared as a link that holds its replay', async (t) => {
    const folder = tempFolder();
    simulate('brawler', '1-1', folder);
    const file = join(folder, readdirSync(folder)[0]);
    const { context, open } = await browser.visitor(t);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const tab = await open();
    await tab.drop(file);
    await tab.choose('More');
    await tab.choose('Share a link');
    const link = await tab.page.getByRole('textbox', { name: 'Link' }).inputValue();
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), link);

    const friend = await browser.open(t, new URL(link).hash);
    await friend.says(/Replay/);
    await friend.choose('More');
    const watched = await friend.downloaded(() => friend.choose('Export the run'));
    assert.equal(bot(['--load', fileOf(watched)])[0].hash, bot(['--load', file])[0].hash);

    const unlucky = await browser.open(t, new URL(link).hash.slice(0, -40));
    await unlucky.page.getByText('cut short').waitFor();
    await unlucky.press('Enter');
    await unlucky.choose('Descent');
    await unlucky.shows(/Choose a calling/);
  });

  test('Import opens the file chooser, and says what is wrong with a damaged run', async (t) => {
    const path = join(tempFolder(), 'run.json');
    bot(['--seed', '7'], [{ do: 'wait' }, { do: 'save', path }]);
    const tab = await browser.open(t);
    await tab.import('Choose files', fileOf(readFileSync(path).subarray(0, 900)));
    await tab.says(/run\.json is damaged/);
    await tab.press('Escape');
    await tab.import('Choose files', path);
    assert.equal(await tab.turn(), 1);
  });
});
