// Making a game in the workshop: editing, painting, playing and the tools beside them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { root, run, tempFolder } from './support/program.mjs';
import { until } from './support/wait.mjs';
import { describeInBrowser } from './web/browser.mjs';
import { Workshop } from './web/workshop.mjs';

const wide = { viewport: { width: 1600, height: 900 } };
const tiled = (name) => join(root, 'tests/fixtures/maps/tiled', name);
const text = (name, contents) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });

const MANIFEST = `// A shed.
{
  "formatVersion": 2, "id": "shed", "title": "The Shed",
  "player": { "health": 9, "unarmed": { "damage": 1 } },
  "callings": [{ "id": "gardener" }],
  "terrainTypes": {
    ".": { "description": "boards" }, "#": { "name": "wall", "isPassable": false }, "&": { "role": "goal" },
    "glass": { "glyph": "#", "isPassable": false }  // it shares the wall's glyph
  },
  "monsters": [{ "id": "gong", "glyph": "g", "health": 50, "sleeps": 100, "traits": { "triggers": [
    { "on": "hurt", "when": [{ "carries": "mallet" }], "effects": [{ "effect": "say", "text": "BONG." }] }] } }],
  "items": [{ "id": "mallet", "glyph": "/" }],
  "regions": [{ "id": "garden", "floors": [{ "map": "yard" }] }]  // the last line
}
`;
const YARD = `// Mind the gap.
{
  "terrainRows": [
    "########",  // north
    "#@g....#",
    "#......#",
    "#.....&#",
    "########"
  ]
}
`;

describeInBrowser('the workshop', (browser) => {
  async function open(t, device = wide) {
    const { site, context } = await browser.visitor(t, device);
    return Workshop.open(context, `${site.url}workshop.html`);
  }

  async function openShed(t) {
    const workshop = await open(t);
    await workshop.page.locator('#chooser').evaluate((chooser) => (chooser.webkitdirectory = true));
    await workshop.choose(tempFolder({ 'pack.json': MANIFEST, 'maps/yard.json': YARD }));
    await workshop.page.locator('#chooser').evaluate((chooser) => (chooser.webkitdirectory = false));
    await workshop.plays(/gong/);
    return workshop;
  }

  test('every example opens with no problems, and plays', async (t) => {
    const workshop = await open(t);
    for (const title of ['Tombs', 'Slack Water', 'A mod of Wickdelve', 'Wickdelve itself', 'A first game']) {
      await workshop.example(title);
      await workshop.reads('#verdict', /^No problems/);
    }
  });

  test("an edit shows in the game where you stand, and a mistake gives check's own error", async (t) => {
    const workshop = await openShed(t);
    await workshop.play('ArrowDown');
    await workshop.change('pack.json', '"id": "gong"', '"id": "gong", "name": "great bell"');
    await workshop.playsTurn(1, /great bell/);

    await workshop.change('pack.json', '"health": 50', '"helth": 50');
    const [, message] = await workshop.reads('#problem-list', /pack\.json:10 (.*)/);
    assert.ok(run(['check', tempFolder(await workshop.files())]).stderr.includes(`pack.json:10:68: error: ${message}`));
    await workshop.play('ArrowRight');
    await workshop.playsTurn(2, /great bell/);

    await workshop.click('yard.json', 'option');
    await workshop.click(/helth/);
    await workshop.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'a');
    await workshop.reads('#verdict', /^(No problems|\d warning)/);
  });

  test('a new monster is ready to paint, and a new map says how it joins the game', async (t) => {
    const workshop = await openShed(t);
    await workshop.page.locator('#add-file').click();
    await workshop.reads('dialog[open]', /"floors" in pack\.json/);
    await workshop.page.getByRole('dialog').getByLabel('Kind').selectOption('A monster');
    await workshop.page.getByRole('dialog').getByLabel('Name').fill('Wild goose');
    await workshop.page.getByRole('button', { name: 'Add', exact: true }).click();
    await workshop.paintWith('Wild goose');
    await workshop.drag(8, [2, 2]);
    await workshop.plays(/Wild goose/);
  });

  test('completes fields from the schemas and ids from the pack, and explains a field', async (t) => {
    const workshop = await openShed(t);
    await workshop.select('pack.json', '"sleeps": 100');
    await workshop.press('Delete');
    await workshop.page.keyboard.type('"flav', { delay: 30 });
    await workshop.reads('.cm-tooltip-autocomplete', /^flavour/);
    await workshop.page.waitForTimeout(200); // a list that has just opened ignores Enter
    await workshop.press('Enter');
    await workshop.page.keyboard.type('Loud.');
    assert.match((await workshop.files())['pack.json'], /"health": 50, "flavour": "Loud\.", "traits"/);

    await workshop.select('pack.json', 'mallet');
    await workshop.press('Delete', 'm');
    await workshop.reads('.cm-tooltip-autocomplete', /^mallet/);
    await workshop.press('Escape');
    await workshop.page.locator('.cm-content').getByText('"formatVersion"').hover();
    await workshop.reads('.cm-help', /edition/);
  });

  test('each tool paints the rows, and leaves the comments and the layout', async (t) => {
    const workshop = await openShed(t);
    const rows = async () => (await workshop.files())['maps/yard.json'];
    await workshop.paintWith('wall', 'Line');
    await workshop.drag(8, [4, 1], [4, 3]);
    await workshop.paintWith('mallet');
    await workshop.drag(8, [1, 3], [2, 3]);
    assert.equal(await rows(), YARD.replace('#@g....#', '#@g.#..#').replace('#......#', '#...#..#').replace('#.....&#', '#//.#.&#'));
    await workshop.reads('#problem-list', /cannot be/);
    await workshop.click('Undo');
    await workshop.click('Undo');
    assert.equal(await rows(), YARD);

    await workshop.paintWith('glass', 'Box');
    await workshop.drag(8, [3, 1], [5, 3]);
    await workshop.click('Pick', 'option');
    await workshop.drag(8, [0, 0]);
    await workshop.click('Fill', 'option');
    await workshop.drag(8, [4, 2]);
    await workshop.paintWith('the start');
    await workshop.drag(8, [6, 1]);
    await workshop.paintWith('mallet');
    await workshop.drag(8, [6, 3]);
    await workshop.click('Resize…');
    await workshop.page.getByLabel('Width').fill('9');
    await workshop.click('Resize');
    await until(async () => (await rows()).includes('#########'), 'the new size');
    assert.equal(
      await rows(),
      `// Mind the gap.
{
  "terrainRows": [
    "#########",  // north
    "#.gAAA@.#",
    "#..A#A..#",
    "#..AAA&.#",
    "#########"
  ],
  "legend": { "A": "glass" },
  "items": [{ "key": "mallet", "x": 6, "y": 3 }]
}
`,
    );
    assert.equal((await workshop.files())['pack.json'], MANIFEST);
  });

  test("a vault in a text file gets a legend in its entry, and is built beside the player", async (t) => {
    const workshop = await open(t);
    await workshop.example('A mod of Wickdelve');
    const before = await workshop.files();
    await workshop.paintWith('ice wall');
    await workshop.drag(11, [1, 1]);
    await workshop.reads('#saved', /saved/);
    const after = await workshop.files();
    const [, glyph] = /, "(.)": \{ "terrain": \["iceWall"\] \}/u.exec(after['pack.json']);
    assert.equal(after['pack.json'].replace(`, "${glyph}": { "terrain": ["iceWall"] }`, ''), before['pack.json']);
    assert.equal([...after['vaults/pond.txt'].split('\n')[1]][1], glyph);
    await workshop.click('Play from here', 'option');
    await workshop.drag(11, [2, 2]);
    await workshop.says(/pond/);
  });

  test('plays from any cell, rewinds across an edit, and traces the last turn', async (t) => {
    const workshop = await openShed(t);
    await workshop.play('ArrowRight');
    await workshop.reads('#trace', /Stopped gong: "on": "hurt"[^]*{ "carries": "mallet" }/);
    await workshop.play('ArrowDown', 'ArrowDown');
    await workshop.reads('#turn', /turn 3/);
    await workshop.change('pack.json', '"id": "gong"', '"id": "gong", "name": "great bell"');
    await workshop.plays(/great bell/);
    await workshop.page.getByLabel('Rewind').focus();
    await workshop.press('ArrowLeft');
    await workshop.playsTurn(2, /great bell/);
    await workshop.press('Home');
    await workshop.playsTurn(0, /50\/50/);
    await workshop.press('End');
    await workshop.playsTurn(3, /great bell/);

    await workshop.paintWith('wall', 'Play from here');
    await workshop.drag(8, [6, 2]);
    await workshop.play('ArrowDown', 'Enter');
    await workshop.says(/won|victor/i);
    await workshop.click('Restart');
    await workshop.playsTurn(0, /great bell/);
  });

  test('a bot shows its win, or where it stopped', async (t) => {
    const workshop = await openShed(t);
    await workshop.click('Can it be won?', 'tab');
    await workshop.click('Let a bot play');
    await workshop.reads('#bot', /It can be won/);
    await workshop.click('Watch the win');
    await workshop.says(/The bot's run|Replay/);

    await workshop.change('yard.json', '#......#', '########');
    await workshop.reads('#bot', /has changed/);
    await workshop.click('Let a bot play');
    await workshop.reads('#bot', /won none of 20 runs.*row 1\..*A bot cannot read/);
  });

  test("the sheet of floors follows the generator's settings, and one can be played", async (t) => {
    const workshop = await open(t);
    const widths = () => workshop.page.locator('.thumbnails canvas').evaluateAll((all) => all.map(({ width }) => width / 8));
    await workshop.click('Floors', 'tab');
    await until(async () => (await widths()).join() === Array(12).fill(40).join(), 'twelve floors');
    await workshop.change('pack.json', '"width": 40', '"width": 50');
    await workshop.click('Floors', 'tab');
    await until(async () => (await widths()).join() === Array(12).fill(50).join(), 'wider floors');
    await workshop.click('Seed 7');
    await workshop.says(/It smells of turnip/);
  });

  test('a figure is picked from the whole set or drawn in dots', async (t) => {
    const workshop = await openShed(t);
    await workshop.click('Figures', 'tab');
    await workshop.reads('#figures', /game-icons\.net, under CC BY 3\.0/);
    await workshop.page.getByLabel('Search the icons').fill('Zigzag  Tune');
    await workshop.click('zigzag-tune', 'option');
    await workshop.click('mallet', 'option');
    await workshop.click('Dots', 'option');
    await workshop.page.getByLabel('Size').selectOption('8');
    await workshop.page.locator('.dots').focus();
    await workshop.press('ArrowRight', 'Space');
    const files = await workshop.files();
    assert.ok(files['art.json'].includes('"monsters": { "gong": "zigzag-tune" }, "items": { "mallet": { "dots": [".#......", "........"'));
    await workshop.reads('#problem-list', /^(?![^]*icon)/);
    assert.doesNotMatch(run(['check', tempFolder(files)]).stderr, /art\.json/);
  });

  test('maps from Tiled and from a spreadsheet are read as the program reads them, and can be converted', async (t) => {
    const workshop = await open(t);
    await workshop.example('A mod of Wickdelve');
    await workshop.choose(tiled('yard-gzip.tmx'), tiled('tiles/stone.tsx'));
    await workshop.choose(text('broken.tmx', readFileSync(tiled('yard-zlib.tmx'), 'utf8').replace('orthogonal', 'isometric')));
    await workshop.reads('#problem-list', /broken\.tmx:2 "isometric" maps cannot be read/);
    await workshop.click('Delete…');
    await workshop.click('Delete');
    await workshop.reads('#verdict', /^(No problems|\d warning)/);
    const stateOf = async () => {
      const { rows, items } = JSON.parse(run(['bot', '--pack', tempFolder(await workshop.files()), '--map', 'yard-gzip']).stdout);
      return { rows, items };
    };
    const before = await stateOf();
    await workshop.click('yard-gzip.tmx', 'option');
    await workshop.click('Paint', 'tab');
    await workshop.click('Convert it, to paint it here');
    await workshop.reads('#files', /yard-gzip\.json/);
    assert.deepEqual(await stateOf(), before);

    await workshop.page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '#\t#\t#\r\n#\t@\tmoat\r\n');
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await workshop.reads('#problem-list', /pasted\.tsv:2 no terrain, monster or item is called "moat"/);
  });

  test('a map is painted and played with the keyboard alone', async (t) => {
    const workshop = await openShed(t);
    const tabTo = async (label) => {
      const focused = () => workshop.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
      for (let presses = 0; !(await focused()).startsWith(label); presses++) {
        assert.ok(presses < 30, `Tab does not reach ${label}`);
        await workshop.press('Tab');
      }
    };
    await tabTo('Text');
    await workshop.press('ArrowRight');
    await workshop.page.locator('.sheet canvas').waitFor();
    await tabTo('The drawing');
    await workshop.press('ArrowDown', 'ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowRight', 'p', 'Space');
    await workshop.page.locator('#game.has-focus').waitFor();
    await workshop.play('ArrowLeft');
    await workshop.says(/wall/);
    await workshop.press('Control+Enter');
    await until(() => workshop.page.evaluate(() => document.activeElement.matches('.sheet canvas')), 'the focus to come back');
    assert.match((await workshop.files())['maps/yard.json'], /"###\.\.\.\.#"/);
  });

  for (const [name, device] of Object.entries({ desktop: wide, phone: { viewport: { width: 390, height: 844 } } })) {
    test(`axe-core finds nothing on the ${name}`, async (t) => {
      const workshop = await open(t, device);
      const { page } = workshop;
      await page.evaluate(axe.source);
      const assertAccessible = async () => {
        const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
        assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 200))}`), []);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      };
      await workshop.change('pack.json', '"title"', '"titel"');
      await workshop.reads('#verdict', /1 error/);
      await assertAccessible();
      await workshop.press('Control+z');
      for (const [tab, filled] of [['Paint', '.sheet canvas'], ['Figures', '.icons canvas'], ['Floors', '.thumbnails canvas']]) {
        await workshop.click(tab, 'tab');
        await page.locator(filled).first().waitFor();
        await assertAccessible();
      }
      await workshop.click('Examples and drafts');
      await workshop.reads('dialog', /Your drafts/);
      await assertAccessible();
    });
  }
});
