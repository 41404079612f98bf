// Prints the size of build/web, how soon it starts, how soon a key's result is drawn, and what a frame costs
// during a fire, in headless Chromium.
import { chromium } from 'playwright-core';
import { firePack } from '../tests/e2e/support/fire.mjs';
import { desktop, launchOptions, phone, Tab } from '../tests/e2e/web/browser.mjs';
import { installProbe } from '../tests/e2e/web/probe.mjs';
import { gzippedSize, serveSite } from '../tests/e2e/web/site.mjs';

const starts = 7;
const presses = 120;
const devices = {
  '1280×720': desktop,
  '1280×720 at ratio 2': { ...desktop, deviceScaleFactor: 2 },
  '390×844 at ratio 3': phone,
};

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(sorted.length * share)].toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${times.length}`;
}

async function inNewProfile(browser, device, url, measure) {
  const context = await browser.newContext(device);
  await context.addInitScript(installProbe);
  const tab = new Tab(await context.newPage());
  await tab.go(url);
  const result = await measure(tab);
  await context.close();
  return result;
}

async function startUp(tab) {
  await tab.idle();
  return tab.page.evaluate(() => performance.getEntriesByName('first-frame')[0].startTime);
}

/** From the key event's time stamp to the end of drawing, which includes the wait for the next frame. */
async function keyToFrame(tab) {
  await tab.begin();
  await tab.page.evaluate(() => {
    window.times = [];
    const record = (list) => window.times.push(...list.getEntriesByName('key-to-frame').map((entry) => entry.duration));
    new PerformanceObserver(record).observe({ type: 'measure' });
  });
  for (let press = 0; press < presses; press++) {
    await tab.press('dsaw'[press % 4]);
    await tab.page.waitForTimeout(40 + (press % 17)); // presses fall all through the frame
  }
  return tab.page.evaluate(() => window.times);
}

/** The time to paint each frame, and all that the page's thread spent on the average one. */
async function framesInFire(tab) {
  await tab.drop(firePack());
  await tab.choose('Practice');
  while (!/The Hall/.test(await tab.text())) await tab.choose('');
  await tab.idle();
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  await tab.page.evaluate(() => {
    window.times = [];
    const record = (list) => window.times.push(...list.getEntriesByName('paint').map((entry) => entry.duration));
    new PerformanceObserver(record).observe({ type: 'measure' });
  });
  const before = await busy();
  for (let press = 0; press < presses / 4; press++) {
    await tab.press('da'[press % 2]);
    await tab.page.waitForTimeout(200);
  }
  const [spent, times] = [(await busy()) - before, await tab.page.evaluate(() => window.times)];
  return `painting: ${summary(times)}. The page's thread in all: ${(spent / times.length).toFixed(1)} ms of CPU a frame`;
}

const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);
try {
  console.log(`The site, gzipped: ${gzippedSize()} bytes. Chromium ${browser.version()}, with no GPU.`);
  const times = [];
  while (times.length < starts) times.push(await inNewProfile(browser, desktop, site.url, startUp));
  console.log(`First visit to the title screen: ${summary(times)}`);
  for (const [name, device] of Object.entries(devices)) {
    console.log(
      `Key to frame, ${name}: ${summary(await inNewProfile(browser, device, `${site.url}?seed=7`, keyToFrame))}`,
    );
    console.log(`A frame during a fire, ${name}: ${await inNewProfile(browser, device, site.url, framesInFire)}`);
  }
} finally {
  await browser.close();
  site.close();
}
