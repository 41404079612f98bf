// Lets a bot play the draft in a worker of its own, until it wins or has had its tries.

import type { Bytes, NamedBytes } from '../../src/protocol';
import { button, counted, make, row } from '../dom';
import type { Trial } from '../tools/answers';
import { startTools } from '../tools/client';
import type { Tools } from '../tools/client';

const TRIES = 20;
const CANNOT_READ = 'A bot cannot read. If the way on is told in a sign, a riddle or a conversation, people may win where it cannot.';

function whereItStopped({ status, floor, at, turns, cause }: Trial): string {
  const place = `${floor}, at column ${at.x} and row ${at.y}`;
  return status === 'dead' ? `It died in ${place}, on turn ${turns}: ${cause}.` : `It found nothing more to do in ${place}.`;
}

export class BotPanel {
  #tools: Tools | undefined;
  #start = button('Let a bot play', () => this.#play());
  #words = make('p', { role: 'status' });
  #watch = make('button', { type: 'button', hidden: true });
  #hasVerdict = false;

  constructor(
    parent: HTMLElement,
    private readonly files: () => NamedBytes[],
    private readonly watch: (run: Bytes) => void,
  ) {
    parent.append(row(this.#start, this.#watch), this.#words);
    this.#end(`It plays up to ${TRIES} runs, and stops at the first that it wins.`);
  }

  noteEdit(): void {
    if (this.#tools || this.#hasVerdict) this.#end('The game has changed since the bot played.');
  }

  #end(words: string, replay?: { label: string; run: Bytes }): void {
    this.#tools?.stop();
    this.#tools = undefined;
    this.#hasVerdict = replay !== undefined;
    this.#start.textContent = 'Let a bot play';
    this.#words.textContent = words;
    this.#watch.hidden = !replay;
    this.#watch.textContent = replay?.label ?? '';
    this.#watch.onclick = () => {
      if (replay) this.watch(replay.run);
    };
  }

  async #play(): Promise<void> {
    const wasPlaying = this.#tools !== undefined;
    this.#end(wasPlaying ? 'Stopped.' : 'Playing…');
    if (wasPlaying) return;
    const tools = (this.#tools = startTools());
    this.#start.textContent = 'Stop';
    const { ok } = await tools.call('inspect', this.files(), '');
    let furthest: { trial: Trial; run: Bytes } | undefined;
    for (let seed = 1; ok && seed <= TRIES && furthest?.trial.status !== 'won'; seed++) {
      const played = await tools.call('letBotPlay', seed);
      if (played && (played.trial.status === 'won' || played.trial.floorsSeen > (furthest?.trial.floorsSeen ?? 0))) furthest = played;
      if (played?.trial.status !== 'won') this.#words.textContent = `Playing… no win in ${counted(seed, 'run')} so far.`;
      else this.#end(`It can be won. The bot won run ${seed} as ${played.trial.calling}, in ${counted(played.trial.turns, 'turn')}. Space starts and stops its replay.`, { label: 'Watch the win', run: played.run });
    }
    if (!furthest) {
      this.#end('The bot cannot play until the errors are mended.');
    } else if (furthest.trial.status !== 'won') {
      const label = furthest.trial.status === 'dead' ? 'Watch its best run' : 'Go to where it stopped';
      this.#end(`The bot won none of ${TRIES} runs. ${whereItStopped(furthest.trial)} ${CANNOT_READ}`, { label, run: furthest.run });
    }
  }
}
