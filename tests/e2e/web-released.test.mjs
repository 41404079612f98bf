// Links that were shared in a released version: a recording, gzipped, in base64url.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { root } from './support/program.mjs';
import { describeInBrowser } from './web/browser.mjs';

const fixtures = join(root, 'tests/fixtures/runs');

describeInBrowser('released links', (browser) => {
  for (const name of readdirSync(fixtures).filter((each) => each.startsWith('tour-'))) {
    test(`${name} opens from a link, and replays whole in WebAssembly`, async (t) => {
      const tour = readFileSync(join(fixtures, name));
      const steps = JSON.parse(tour).log.reduce((sum, { count = 0 }) => sum + count + 1, -1);
      const tab = await browser.open(t, `#replay=${gzipSync(tour).toString('base64url')}`);
      await tab.shows(new RegExp(`\\b${steps}\\b`));
    });
  }

  for (const edition of readdirSync(join(root, 'tests/fixtures/editions'))) {
    test(`a link of edition ${edition} replays whole`, async (t) => {
      const runs = join(root, 'tests/fixtures/editions', edition, 'runs');
      const [{ count }] = JSON.parse(readFileSync(join(runs, 'dead.json'))).log;
      const tab = await browser.open(t, readFileSync(join(runs, 'link.txt'), 'utf8').trim());
      await tab.shows(new RegExp(`\\b${count}\\b`));
    });
  }

  test('a link that names a later edition is told that there is none', async (t) => {
    await (await browser.open(t, '?edition=99&seed=1')).shows(/no edition/);
  });
});
