// Joins the open draft to all that shows it. Each change goes to the game and to the check at the same time.

import { messageOf } from '../src/failures';
import type { NamedBytes } from '../src/protocol';
import { byId } from './dom';
import type { Draft } from './drafts/draft';
import { asBytes } from './drafts/files';
import type { TakeFiles } from './drops';
import { Editor } from './editor/editor';
import { Things } from './figures/drawing';
import { FiguresPanel } from './figures/panel';
import { Preview } from './game/preview';
import { PaintPanel } from './painter/panel';
import { keyOf } from './painter/places';
import { BotPanel } from './panels/bot';
import { FilesPanel } from './panels/files';
import { FloorsPanel } from './panels/floors';
import { showProblems } from './panels/problems';
import type { Inspection, Problem } from './tools/answers';
import { coalesced } from './tools/calls';
import { startTools } from './tools/client';
import { Tabs } from './widgets';

const MANIFEST = 'pack.json';

export class Bench {
  readonly tools = startTools();
  #file = MANIFEST;
  #problems: Problem[] = [];
  #icons: NamedBytes | undefined;
  #check = coalesced(() => this.#inspect());
  #preview = new Preview((reading) => this.takeFiles(reading));
  #editor = new Editor(byId('text'), () => this.tools.call('things'));
  #figures = new FiguresPanel(byId('figures'), this.tools, () => this.draft);
  #files = new FilesPanel(() => this.draft, this.openFile.bind(this));
  #floors = new FloorsPanel(byId('floors'), this.tools, (floor, seed) => {
    this.#preview.play({ kind: 'restart', floor, seed });
  });
  #bot = new BotPanel(byId('bot'), () => asBytes(this.draft.files), (run) => {
    this.#preview.play({ kind: 'watch', run });
  });
  #paint = new PaintPanel(byId('paint'), this.tools, {
    chose: ({ rows }) => {
      this.openFile(rows.file);
    },
    play: ({ section, id }, at) => {
      this.#preview.play({ kind: 'playFrom', section, id, ...at });
    },
  });
  #tabs = new Tabs(byId('bench-tabs'), () => {
    byId('text').hidden = !this.#showsText;
    this.#showFiles(this.#file);
    this.#check();
  });

  constructor(
    public draft: Draft,
    private readonly takeFiles: TakeFiles,
  ) {
    new Tabs(byId('insight-tabs')).show('trace');
  }

  get isPainting(): boolean {
    return this.#tabs.shown === 'paint';
  }

  /** The sheet of floors lies under the text, so that it is seen to follow the settings. */
  get #showsText(): boolean {
    return ['text', 'floors'].includes(this.#tabs.shown);
  }

  open(draft: Draft): void {
    [this.draft, this.#file, this.#problems, this.#icons] = [draft, MANIFEST, [], undefined];
    this.#preview.reset();
    this.#tabs.show('text');
    this.noteChange();
  }

  noteChange(): void {
    this.#sendToGame();
    this.#check();
    this.#bot.noteEdit();
    if (!this.draft.files.has(this.#file)) this.#file = MANIFEST;
    this.#showFiles();
  }

  /** In Paint if that is in use and the file has a drawing, and otherwise as text. */
  openFile(name: string): void {
    this.#file = name;
    if (this.isPainting) this.#paint.show(this.draft, name);
    const staysOnTab = this.#showsText || (this.isPainting && this.#paint.place?.rows.file === name);
    this.#tabs.show(staysOnTab ? this.#tabs.shown : 'text');
  }

  #showFiles(wanted?: string): void {
    this.#files.show(this.#file, this.#problems);
    if (this.#showsText) this.#editor.show(this.draft, this.#file);
    if (this.isPainting) this.#paint.show(this.draft, wanted);
  }

  #sendToGame(): void {
    this.#preview.load([...asBytes(this.draft.files), ...(this.#icons ? [this.#icons] : [])]);
  }

  async #inspect(): Promise<void> {
    const { files } = this.draft;
    const drawing = this.isPainting && this.#paint.place ? keyOf(this.#paint.place) : '';
    const inspection = await this.tools.call('inspect', asBytes(files), drawing).catch((cause: unknown): Inspection => {
      const message = `the pack could not be checked (${messageOf(cause)})`;
      return { ok: false, problems: [{ severity: 'error', file: MANIFEST, line: 1, column: 1, message }], floors: [], key: null };
    });
    if (files !== this.draft.files) return;
    const hasNewIcons = inspection.ok && inspection.icons?.bytes.join() !== this.#icons?.bytes.join();
    if (hasNewIcons) {
      this.#icons = inspection.icons;
      this.#sendToGame();
    }
    this.#showProblems(inspection.problems);
    if (this.#tabs.shown === 'floors') this.#floors.show(inspection);
    if (this.#tabs.shown === 'figures') this.#figures.show(new Things(await this.tools.call('things')));
    if (drawing) this.#paint.learn(drawing, inspection.key, new Things(await this.tools.call('things')));
  }

  #showProblems(problems: Problem[]): void {
    this.#files.show(this.#file, (this.#problems = problems));
    if (this.#showsText) void this.#editor.mark(problems);
    showProblems(problems, ({ file, line, column }) => {
      if (!this.draft.files.has(file)) return; // it is in the core pack
      this.#file = file;
      this.#tabs.show('text');
      this.#editor.goTo(line, column);
    });
  }
}
