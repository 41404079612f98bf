// A tab with the game in it, in a browser that WebDriver drives.
import { until } from '../support/wait.mjs';
import { Tab } from './browser.mjs';
import { installProbe } from './probe.mjs';

const KEYS = { Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Escape: '\uE00C' };

/** Runs in the page. WebDriver reports neither a page's errors nor its downloads. */
function watchPage() {
  window.faults = [];
  addEventListener('error', (event) => window.faults.push(event.message));
  addEventListener('unhandledrejection', (event) => window.faults.push(String(event.reason)));
  HTMLAnchorElement.prototype.click = function () {
    window.offered = this.href;
  };
}

/** WebDriver cannot run a script ahead of a page's own, so the probe is served as a part of the page. */
export function withProbe(html) {
  return String(html).replace('<style>', (style) => `<script>(${installProbe})();(${watchPage})()</script>${style}`);
}

export class DrivenTab extends Tab {
  constructor(send) {
    super({
      goto: (url) => send('url', { url }),
      reload: () => send('refresh'),
      evaluate: (script, ...args) => send('execute/sync', { script: `return (${script})(...arguments)`, args }),
    });
    this.send = send;
  }

  /** Waits until the text of an element that is not hidden matches, and gives the match. */
  reads(selector, pattern) {
    const read = (wanted) => document.querySelector(`${wanted}:not([hidden])`)?.textContent ?? '';
    let seen;
    return until(
      async () => (seen = await this.page.evaluate(read, selector)).match(pattern),
      () => `${pattern} in ${selector}:\n${seen}`,
    );
  }

  says(pattern) {
    return this.reads('#news', pattern);
  }

  async turn() {
    return Number((await this.reads('#lines', /turn (\d+)/))[1]);
  }

  async press(...chords) {
    const actions = chords.flatMap((chord) => {
      const values = chord.split('+').map((key) => KEYS[key] ?? key);
      const each = (type) => values.map((value) => ({ type, value }));
      return [...each('keyDown'), ...each('keyUp').reverse()];
    });
    // A driver waits for the page between a press and its release, so a busy machine would turn a tap into a hold.
    await this.page.evaluate(() => {
      window.releaseAtOnce ??= ({ code }) => dispatchEvent(new KeyboardEvent('keyup', { code }));
      addEventListener('keydown', window.releaseAtOnce);
    });
    await this.send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  async click(selector) {
    const [element] = Object.values(await this.send('element', { using: 'css selector', value: selector }));
    await this.send(`element/${element}/click`);
  }

  async choose(label) {
    const pressButton = (text) => {
      const button = [...document.querySelectorAll('#buttons button')].find((each) => each.textContent.includes(text));
      button?.click();
      return button !== undefined;
    };
    await until(() => this.page.evaluate(pressButton, label), `the button ${label}`);
    await this.settled();
  }

  /** Import, and a file for the browser's chooser. */
  async importFile(path) {
    await this.choose('Import');
    const [chooser] = Object.values(await this.send('element', { using: 'css selector', value: '#file-chooser' }));
    await this.send(`element/${chooser}/value`, { text: path });
  }

  /** Gives the text of the file that `act` hands to the browser. */
  async downloaded(act) {
    await this.page.evaluate(() => delete window.offered);
    await act();
    const address = await until(() => this.page.evaluate(() => window.offered), 'a download');
    return this.page.evaluate(async (url) => (await fetch(url)).text(), address);
  }
}
