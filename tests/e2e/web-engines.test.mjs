// The main things that the page does, in Firefox and in WebKit, and what is particular to each.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, tempFolder } from './support/program.mjs';
import { until } from './support/wait.mjs';
import { DrivenTab, withProbe } from './web/driven-tab.mjs';
import { packFolder } from './web/packs.mjs';
import { serveSite } from './web/site.mjs';
import { firefox, openSession, webkit } from './web/webdriver.mjs';

function succeed(args, input) {
  const { status, stdout, stderr } = run(args, { input });
  assert.equal(status, 0, stderr);
  return stdout;
}

const hashAfter = (options, input) => JSON.parse(succeed(['bot', ...options], input).trim().split('\n').at(-1)).hash;
const hashOf = (text) => hashAfter(['--load', join(tempFolder({ 'run.json': text }), 'run.json')]);
const hashAfterWaiting = (turns) => hashAfter(['--seed', '7'], '{"do": "wait"}\n'.repeat(turns));

async function beginAt(tab, url) {
  await tab.go(`${url}?seed=7`);
  await tab.begin();
}

/** Changes the lantern, which takes no turn, and has each change saved at once. */
async function saveOften(tab) {
  await tab.page.evaluate(() => {
    for (let save = 0; save < 45; save++) {
      document.querySelector('#buttons [value=lantern]').click();
      dispatchEvent(new Event('pagehide'));
    }
  });
  await tab.idle();
}

const hasBanner = (tab) => tab.page.evaluate(() => !document.querySelector('#banner').hidden);

async function assertNotWarnedAgain(tab) {
  await tab.reload();
  await tab.choose('Continue');
  await saveOften(tab);
  assert.equal(await hasBanner(tab), false);
}

const everywhere = {
  async 'opens the workshop, where an edit is checked, reaches the game and is kept'(tab, site) {
    site.files.set('workshop.html', withProbe(site.files.get('workshop.html')));
    await tab.page.goto(`${site.url}workshop.html`);
    await tab.reads('#verdict', /No problems/);
    await tab.page.evaluate(() => {
      const line = [...document.querySelectorAll('.cm-line')].find(({ textContent }) => textContent.includes('"title"'));
      line.textContent = '"title": "Beets", "isDescent": false,';
    });
    await tab.reads('#saved', /^Beets: saved/);
    await tab.page.reload();
    await tab.reads('#saved', /^Beets: saved/);
    await until(() => tab.page.evaluate(() => document.querySelector('#no-game').hidden), 'the game');
    await tab.click('#game');
    await tab.press('x');
    await tab.reads('#turn', /turn [1-9]/);
    await tab.click('#floors-tab');
    await tab.reads('.thumbnails', /Seed 12/);
  },

  async 'starts, draws, plays, saves, reloads, and exports the game that the program plays'(tab, site) {
    await beginAt(tab, site.url);
    await tab.press('x', 'x');
    await tab.idle();
    const countBright = () => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, i) => i % 4 === 0 && value > 200).length;
    };
    assert.ok((await tab.page.evaluate(countBright)) > 500);
    await tab.press('x');
    await tab.idle();
    await tab.reload();
    await tab.shows(/Continue/);
    await tab.press('Enter');
    assert.equal(await tab.turn(), 3);
    assert.equal(hashOf(await tab.exported()), hashAfterWaiting(3));
    assert.equal(await hasBanner(tab), false);
  },

  async "imports a bot's run, and shares it as a link that holds its replay"(tab, site) {
    const folder = tempFolder();
    succeed(['simulate', '--policy', 'brawler', '--seeds', '1-1', '--keep', folder]);
    const file = join(folder, readdirSync(folder)[0]);
    const hash = hashAfter(['--load', file]);
    await tab.go(site.url);
    await tab.importFile(file);
    await tab.choose('More');
    await tab.choose('Share a link');
    const link = await tab.page.evaluate(() => document.querySelector('#notice-link').value);

    await tab.go(site.otherUrl + new URL(link).hash);
    await tab.says(/Replay/);
    await tab.choose('More');
    assert.equal(hashOf(await tab.downloaded(() => tab.choose('Export the run'))), hash);
    assert.equal(await tab.page.evaluate((text) => window.probe.verify(text), readFileSync(file, 'utf8')), hash);
  },

  async 'plays an exported game'(tab, site) {
    const path = join(tempFolder(), 'game.html');
    succeed(['export', packFolder(), '-o', path]);
    site.files.set('game.html', withProbe(readFileSync(path)));
    await tab.go(`${site.url}game.html?seed=7`);
    await tab.shows(/Mothcatcher/);
    await tab.begin();
    await tab.press('x');
    assert.equal(await tab.turn(), 1);
  },

  async 'keeps the keys that start a search, has a panel in words, and closes a menu on Back'(tab, site) {
    await beginAt(tab, site.url);
    await tab.press('i');
    await tab.reads('#buttons', /Back/);
    await tab.page.evaluate(() => {
      window.passedOn = [];
      addEventListener('keydown', (event) => event.defaultPrevented || window.passedOn.push(event.key));
    });
    await tab.press("'", '/');
    assert.deepEqual(await tab.page.evaluate(() => window.passedOn), []);
    await tab.page.evaluate(() => history.back());
    assert.equal(await tab.turn(), 0);
    await tab.press('Shift+Tab', ...'wait', 'Enter');
    await tab.reads('#lines', /turn 1\b/);
    await tab.click('#buttons [value=wait]');
    await tab.reads('#lines', /turn 2\b/);
  },
};

const inFirefox = {
  async 'asks to keep the saves only after some play, and after saying why'(tab, site) {
    await tab.go(`${site.url}?seed=7`);
    await tab.page.evaluate(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked > 0;
    });
    await tab.begin();
    await saveOften(tab);
    await tab.reads('#banner', /Firefox may delete your saves/);
    assert.equal(await tab.page.evaluate(() => window.asked), 0);
    await tab.click('#banner-offer');
    assert.equal(await tab.page.evaluate(() => window.asked), 1);
    await tab.press('x');
    assert.equal(await tab.turn(), 1);
    await assertNotWarnedAgain(tab);
  },
};

const inWebKit = {
  async 'warns once, after some play, that saves may be deleted'(tab, site) {
    await beginAt(tab, site.url);
    await saveOften(tab);
    await tab.reads('#banner', /after a week away.*export.*install/);
    await tab.press('Shift+Tab', 'Escape', 'x');
    assert.equal(await hasBanner(tab), false);
    assert.equal(await tab.turn(), 1);
    await assertNotWarnedAgain(tab);
  },

  async "warns at once in another site's frame, and offers the run as a file"(tab, site) {
    const frame = `<iframe src="${site.otherUrl}?seed=7" width=960 height=540></iframe>`;
    site.files.set('host.html', `<link rel=icon href=data:,>${frame}`);
    await tab.page.goto(`${site.url}host.html`);
    await tab.send('frame', { id: 0 });
    await tab.settled();
    await tab.page.evaluate(() => document.querySelector('canvas').focus());
    await tab.begin();
    await tab.reads('#banner', /forgets the saves of a game inside another site/);
    await tab.press('x');
    await until(async () => (await tab.turn()) === 1, 'the key to reach the game');
    await tab.idle();
    assert.equal(hashOf(await tab.downloaded(() => tab.click('#banner-offer'))), hashAfterWaiting(1));
  },
};

for (const [engine, own] of [
  [firefox, inFirefox],
  [webkit, inWebKit],
]) {
  test(engine.name, engine.needs, async (suite) => {
    const tab = new DrivenTab(await openSession(suite, engine));
    for (const [name, check] of Object.entries({ ...everywhere, ...own })) {
      await suite.test(name, async (t) => {
        const site = await serveSite(); // on a port of its own, so with storage of its own
        t.after(site.close);
        site.files.set('index.html', withProbe(site.files.get('index.html')));
        await check(tab, site);
        assert.deepEqual([...(await tab.page.evaluate(() => window.faults)), ...site.missed], []);
      });
    }
  });
}
