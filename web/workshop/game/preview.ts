// The running game, and the controls under it.

import type { NamedBytes } from '../../src/protocol';
import { byId, make } from '../dom';
import type { TakeFiles } from '../drops';
import { gamePage, packedText, sources } from '../packed';
import { showTrace } from '../panels/trace';
import type { News, Order, Position } from './messages';

/** The game's own page, with the workshop's module and the frame's script in place of its own. */
function framePage(): string {
  const page = new DOMParser().parseFromString(gamePage().html, 'text/html');
  for (const ofTheSite of page.querySelectorAll('head script, link, a[rel=license]')) ofTheSite.remove();
  page.querySelector('#wasm')?.replaceChildren(packedText('wasm'));
  page.querySelector('body > script:last-of-type')?.replaceChildren(sources().scripts.frame);
  // The workshop has the page's one main landmark.
  page.querySelector('main')?.setAttribute('role', 'none');
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

export class Preview {
  #frame: HTMLIFrameElement | undefined;
  #page: string | undefined;
  #rewind = byId('rewind') as HTMLInputElement;
  #isBusy = true;
  #waiting: NamedBytes[] | undefined;
  #cameFrom: Element | null = null;

  constructor(private readonly takeFiles: TakeFiles) {
    addEventListener('message', ({ source, data }: MessageEvent<News>) => {
      if (source && source === this.#frame?.contentWindow) this.#hear(data);
    });
    addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'Enter' && (ctrlKey || metaKey)) this.play({ kind: 'focus' });
    });
    // These come only while the frame lacks the focus. The first leaves it where it is, to be gone back to.
    byId('game').onmousedown = (event) => {
      event.preventDefault();
    };
    byId('game').onclick = () => {
      this.play({ kind: 'focus' });
    };
    byId('restart').onclick = () => {
      this.play({ kind: 'restart' });
    };
    this.#rewind.oninput = () => {
      this.#send({ kind: 'rewind', moment: this.#rewind.valueAsNumber });
    };
  }

  /** For another draft. */
  reset(): void {
    this.#frame?.remove();
    this.#frame = make('iframe', { title: 'The game' });
    this.#frame.sandbox.add('allow-scripts', 'allow-downloads');
    this.#frame.srcdoc = this.#page ??= framePage();
    this.#frame.style.visibility = 'hidden';
    byId('no-game').hidden = false;
    byId('game').append(this.#frame);
    [this.#isBusy, this.#waiting] = [true, undefined];
    this.#show({ turn: 0, moment: 0, lastMoment: 0, trace: [] });
  }

  /** Files with errors change nothing. While one version loads, only the latest of the others waits. */
  load(files: NamedBytes[]): void {
    this.#waiting = this.#isBusy ? files : undefined;
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#send({ kind: 'load', files });
  }

  /** Carries out an order, and gives the game the keyboard. */
  play(order: Order): void {
    if (this.#waiting) this.#send({ kind: 'load', files: this.#waiting });
    this.#waiting = undefined;
    if (document.activeElement !== this.#frame) this.#cameFrom = document.activeElement;
    this.#send(order);
    this.#frame?.focus();
    this.#send({ kind: 'focus' });
  }

  #send(order: Order): void {
    this.#frame?.contentWindow?.postMessage(order, '*');
  }

  #hear(news: News): void {
    if (news.kind === 'position') {
      byId('no-game').hidden = true;
      this.#frame?.style.removeProperty('visibility');
      this.#show(news);
    } else if (news.kind === 'focus') {
      byId('game').classList.toggle('has-focus', news.hasFocus);
    } else if (news.kind === 'dropped') {
      this.takeFiles(news.failure ? Promise.reject(new Error(news.failure)) : Promise.resolve(news.files));
    } else if (news.kind === 'leave') {
      const from = this.#cameFrom;
      (from instanceof HTMLElement && from !== document.body && from.checkVisibility() ? from : byId('restart')).focus();
    } else {
      this.#isBusy = false;
      if (this.#waiting) this.load(this.#waiting);
    }
  }

  #show({ turn, moment, lastMoment, trace }: Position): void {
    Object.assign(this.#rewind, { max: lastMoment, value: moment, ariaValueText: `turn ${turn}` });
    byId('turn').textContent = `turn ${turn}`;
    showTrace(trace, moment > 0);
  }
}
