// The game, as a WebAssembly module: each method gives it one input, and the frame goes to `onFrame`.
// The other side of every name here is in src/platform/web.

import { Module, namesAndBytes } from './module';
import type { Argument, Imports } from './module';
import { PHASES, POINTERS, RESULTS, VERBS, WORKSHOP_OFFERS } from './protocol';
import type { Answer, Bytes, Easel, Frame, Key, Launch, NamedBytes, Pointer, Size } from './protocol';

function emptyFrame(): Frame {
  return { sounds: [], requests: [], wantsText: false, usedInput: false };
}

export class Core {
  onFrame: (frame: Frame) => void = () => undefined;
  /** Called once if the module traps. Its state is then unknown, so it gets no more input and saves nothing. */
  onCrash: (cause: unknown) => void = () => undefined;

  readonly module = new Module();
  #frame = emptyFrame();
  #easel: Easel | undefined;
  #hasCrashed = false;

  static async load(wasm: Bytes): Promise<Core> {
    const core = new Core();
    await core.module.load(wasm, core.#imports());
    return core;
  }

  start(launch: Launch, files: NamedBytes[], prefersReducedMotion: boolean): void {
    if (launch.seed !== null) this.module.call('launch_seed', [], [launch.seed]);
    if (launch.edition !== null) this.module.call('launch_edition', [], [launch.edition]);
    if (launch.winter !== null) this.module.call('launch_winter', [], [launch.winter]);
    if (launch.daily) this.module.call('launch_daily');
    if (launch.roam !== null) this.module.call('launch_roam', [], [launch.roam]);
    if (launch.replay !== null) this.module.call('launch_replay', [], [launch.replay]);
    this.module.call('launch_files', [], namesAndBytes(files));
    const [entropy = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.module.call('start', [entropy, prefersReducedMotion, WORKSHOP_OFFERS.indexOf(launch.workshop)]);
  }

  /** Whether the key meant something to the game. A key with no position is never reported as released. */
  keyDown(key: Key): boolean {
    return this.update('key_down', [key.character, key.shift, key.control, key.code !== ''], [key.code]);
  }

  keyUp(code: string): void {
    this.update('key_up', [], [code]);
  }

  keyLabels(labels: Map<string, number>): void {
    this.update('key_labels', [], [...labels].flat().map(String));
  }

  textTyped(text: string): void {
    this.update('text_typed', [], [text]);
  }

  lineTyped(line: string): void {
    this.update('line_typed', [], [line]);
  }

  buttonPressed(id: string): void {
    this.update('button_pressed', [], [id]);
  }

  pointer({ phase, kind, finger, x, y }: Pointer): void {
    this.update('pointer', [PHASES.indexOf(phase), POINTERS.indexOf(kind), finger, x, y]);
  }

  wheel(notches: number): void {
    this.update('wheel', [notches]);
  }

  padButton(name: number, isDown: boolean): void {
    this.update('pad_button', [name, isDown]);
  }

  resized({ columns, rows, isTouch, cellPixels, density }: Size): void {
    this.update('resized', [columns, rows, isTouch, cellPixels, density]);
  }

  /** Has the latest artwork painted. */
  paint(easel: Easel): void {
    if (this.#hasCrashed) return;
    this.#easel = easel;
    try {
      this.module.call('paint');
    } catch (cause) {
      this.#hasCrashed = true;
      this.onCrash(cause);
    }
  }

  stored(id: number, answer: Answer): void {
    this.update('stored', [id, RESULTS.indexOf(answer.result)], [answer.bytes ?? '']);
  }

  filesDropped(files: NamedBytes[]): void {
    this.update('files_dropped', [], namesAndBytes(files));
  }

  signal(what: 'focus_lost' | 'woken' | 'hidden'): void {
    this.update(what);
  }

  /** Gives any input. Its frame is acted on only after the module returns, because that can raise more input. */
  update(name: string, numbers: Argument[] = [], strings: (string | Bytes)[] = []): boolean {
    if (this.#hasCrashed) return false;
    const frame = (this.#frame = emptyFrame());
    try {
      this.module.call('set_time', [performance.now(), Date.now()]);
      this.module.call(name, numbers, strings);
    } catch (cause) {
      this.#hasCrashed = true;
      this.onCrash(cause);
      return false;
    }
    this.onFrame(frame);
    return frame.usedInput;
  }

  #imports(): Imports {
    const copy = (start: number, size: number) => this.module.memory.slice(start, start + size);
    const bytes = () => this.module.takeBytes();
    const text = () => this.module.takeText();
    const texts = (length: number) => Array.from({ length }, text);
    const ask = (request: Frame['requests'][number]) => this.#frame.requests.push(request);
    return {
      screen: (start: number, columns: number, rows: number) => {
        this.#frame.screen = { columns, rows, cells: new Uint32Array(copy(start, columns * rows * 12)) };
      },
      artwork: () => (this.#frame.hasNewArtwork = true),
      pixels: (start: number, width: number, height: number) => {
        const pixels = new Uint8ClampedArray(this.module.memory, start, width * height * 4);
        this.#easel?.show(new ImageData(pixels, width, height));
      },
      glyph: (glyph: number, side: number, em: number, start: number) =>
        this.#easel?.glyph(glyph, side, em, new Uint8Array(this.module.memory, start, side * side)),
      words: (lines: number, news: number) => {
        this.#frame.words = { title: text(), lines: texts(lines), news: texts(news), buttons: [] };
      },
      button: (onTouchBar: number) =>
        this.#frame.words?.buttons.push({ id: text(), label: text(), onTouchBar: onTouchBar !== 0 }),
      game: () => (this.#frame.game = text()),
      sound: (start: number, count: number, rate: number) =>
        this.#frame.sounds.push({ samples: new Float32Array(copy(start, count * 4)), rate }),
      storage: (id: number, verb: number) =>
        ask({ kind: 'storage', id, verb: VERBS[verb] ?? 'read', name: text(), bytes: bytes() }),
      download: (id: number) => ask({ kind: 'download', id, name: text(), bytes: bytes() }),
      choose_files: () => ask({ kind: 'chooseFiles' }),
      share_link: (id: number) => ask({ kind: 'shareLink', id, fragment: bytes() }),
      copy_text: () => ask({ kind: 'copyText', text: text() }),
      forget_link: () => ask({ kind: 'forgetLink' }),
      display: (zoomPercent: number, fullscreen: number) =>
        ask({ kind: 'display', zoomPercent, fullscreen: fullscreen !== 0 }),
      open_workshop: () => ask({ kind: 'openWorkshop' }),
      quit: () => ask({ kind: 'quit' }),
      wake_at: (time: number) => (this.#frame.wakeAt = time),
      finish: (wantsText: number, usedInput: number) => {
        this.#frame.wantsText = wantsText !== 0;
        this.#frame.usedInput = usedInput !== 0;
      },
    };
  }
}
