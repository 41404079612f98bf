// Prints how soon a keystroke in the workshop shows in the game, and how long typing is held up, in headless Chromium.
import { chromium } from 'playwright-core';
import { launchOptions } from '../tests/e2e/web/browser.mjs';
import { installProbe } from '../tests/e2e/web/probe.mjs';
import { serveSite } from '../tests/e2e/web/site.mjs';
import { Workshop } from '../tests/e2e/web/workshop.mjs';

const keystrokes = 30;

/** In every frame: the times, on one clock, of keys and of the frames that follow them. */
function noteTimes() {
  const now = () => performance.timeOrigin + performance.now();
  const afterFrame = (note) => requestAnimationFrame(() => setTimeout(note));
  window.times = { keys: [], typed: [], shown: [] };
  addEventListener('keydown', ({ timeStamp }) => {
    window.times.keys.push(performance.timeOrigin + timeStamp);
    afterFrame(() => window.times.typed.push(now()));
  }, true);
  // After the game's own listener has taken the edit and asked for its frame.
  addEventListener('message', ({ data }) => {
    if (data.kind === 'load') setTimeout(() => afterFrame(() => window.times.shown.push(now())));
  });
}

function summary(ends, starts) {
  const sorted = ends.slice(-keystrokes).map((end, index) => end - starts.at(index - keystrokes)).sort((a, b) => a - b);
  return `${sorted[keystrokes / 2].toFixed(0)} ms | ${sorted.at(-1).toFixed(0)} ms`;
}

const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);
console.log('| Typing in | To the game: median | Worst | To the editor: median | Worst |\n| --- | --- | --- | --- | --- |');
for (const example of ['Slack Water', 'A mod of Wickdelve']) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  await context.addInitScript(installProbe);
  await context.addInitScript(noteTimes);
  const workshop = await Workshop.open(context, `${site.url}workshop.html`);
  await workshop.example(example);
  await workshop.select('pack.json', '"tagline": "');
  await workshop.press('ArrowRight');
  for (let key = 0; key < keystrokes; key++) {
    await workshop.page.waitForTimeout(700);
    await workshop.press('a');
  }
  await workshop.page.waitForTimeout(1000);
  const [{ keys, typed }, { shown }] = await Promise.all([workshop.page, workshop.frame].map((each) => each.evaluate(() => window.times)));
  console.log(`| ${example} | ${summary(shown, keys)} | ${summary(typed, keys)} |`);
  await context.close();
}
await browser.close();
site.close();
