// Plays from the list of callings to floor 2, by one means of input and what the page says in words.
import assert from 'node:assert/strict';

const mostSteps = 150;
const seeds = ['7', '8', '9', '10', '11'];

const turnIn = (lines) => lines.match(/Floor \d+ of \d+, turn \d+/)?.[0];

function readPage() {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent);
  return { title: texts('#title')[0], lines: texts('#lines p').join('\n'), buttons: texts('#buttons button') };
}

async function reachesSecondFloor(tab, means) {
  const look = async () => (await tab.still(), tab.page.evaluate(readPage));
  for (let step = 0; step < mostSteps; step++) {
    const { title, lines, buttons } = await look();
    if (/Floor 2 of/.test(lines)) return true;
    if (/died/.test(title)) return false;
    if (!buttons.includes('Explore')) {
      await means.pick(tab, buttons[0].match(/\p{L}[\p{L} ]{2,}/u)[0].trim());
      continue;
    }
    let hasActed = false;
    for (const command of ['Stairs', 'Explore', 'Fight']) {
      if (hasActed) break;
      await means.command(tab, command);
      hasActed = turnIn((await look()).lines) !== turnIn(lines);
    }
    if (!hasActed) return false;
  }
  return false;
}

/**
 * `means.pick(tab, label)` chooses from a menu, and `means.command(tab, name)` gives Stairs, Explore or Fight.
 * This player is careless and may die, so it has a few seeds to try.
 */
export async function finishFloor(t, browser, device, means) {
  let tab;
  for (const seed of seeds) {
    tab = await browser.open(t, `?edition=1&seed=${seed}`, { ...device, reducedMotion: 'reduce' });
    await means.prepare?.(tab);
    if (await reachesSecondFloor(tab, means)) return;
    t.diagnostic(`seed ${seed} was not finished`);
  }
  assert.fail(`No floor was finished:\n${await tab.text()}`);
}
