// The workshop in a tab, with the game in its frame.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { until } from '../support/wait.mjs';
import { tap } from './browser.mjs';

export class Workshop {
  constructor(page) {
    this.page = page;
  }

  static async open(context, url) {
    const workshop = new Workshop(await context.newPage());
    await workshop.page.goto(url);
    await workshop.plays();
    return workshop;
  }

  get frame() {
    return this.page.frames().at(-1);
  }

  #matches(read, pattern) {
    let seen;
    return until(
      async () => (seen = await read().catch(() => '')).match(pattern),
      () => `${pattern} in:\n${seen}`,
    );
  }

  reads(selector, pattern) {
    return this.#matches(() => this.page.locator(selector).last().innerText(), pattern);
  }

  /** Waits until the game's screen matches. */
  plays(pattern = /Health/) {
    return this.#matches(() => this.frame.evaluate(() => window.probe.rows().join('\n')), pattern);
  }

  async playsTurn(turn, pattern) {
    await this.reads('#turn', new RegExp(`^turn ${turn}$`));
    await this.plays(pattern);
  }

  /** Waits until the game's own words for the scene match. */
  says(pattern) {
    return this.#matches(() => this.frame.locator('#words').textContent(), pattern);
  }

  click(name, role = 'button') {
    return this.page.getByRole(role, { name, exact: typeof name === 'string' }).first().click();
  }

  async example(title) {
    await this.click('Examples and drafts');
    await this.click(new RegExp(`^${title}`));
    await this.plays();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Gives the game the keyboard, and presses keys in it. */
  async play(...keys) {
    if (!(await this.page.locator('#game.has-focus').isVisible())) await this.press('Control+Enter');
    await this.page.locator('#game.has-focus').waitFor();
    for (const key of keys) await tap(this.page, key);
  }

  /** Finds text in a file with the editor's own search, and leaves it selected. */
  async select(file, text) {
    await this.click('Text', 'tab');
    await this.click(new RegExp(`^${file}`), 'option');
    await this.page.locator('.cm-content').focus();
    await this.press('Control+Home', 'Control+f');
    await this.page.keyboard.insertText(text);
    await this.press('End', 'Enter', 'Escape');
  }

  async change(file, from, to) {
    await this.select(file, from);
    await this.page.keyboard.insertText(to);
  }

  async paintWith(brush, tool = 'Brush') {
    await this.click('Paint', 'tab');
    await this.page.getByRole('listbox', { name: 'Brushes' }).getByRole('option', { name: brush, exact: true }).click();
    await this.click(tool, 'option');
  }

  /** Drags between two cells of a drawing that is `width` cells across, and wholly in sight. */
  async drag(width, from, to = from) {
    const box = await this.page.locator('.sheet canvas').boundingBox();
    const move = ([x, y]) => this.page.mouse.move(box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.width) / width);
    await move(from);
    await this.page.mouse.down();
    await move(to);
    await this.page.mouse.up();
  }

  async choose(...files) {
    await this.page.locator('#chooser').setInputFiles(files);
  }

  async downloaded(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return readFileSync(await download.path());
  }

  /** Path → text, as its zip has them. */
  async files() {
    const zip = unzipSync(await this.downloaded(() => this.click('Download zip')));
    return Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [name.replace(/^[^/]*\//, ''), Buffer.from(bytes).toString()]));
  }

  async link() {
    await this.click('Share a link');
    const link = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.press('Escape');
    return link;
  }

  async draftTitles() {
    await this.click('Examples and drafts');
    await this.reads('dialog', /A first game/);
    const titles = await this.page.locator('dialog .cards:nth-of-type(2) b').allTextContents();
    await this.press('Escape');
    return titles;
  }
}
