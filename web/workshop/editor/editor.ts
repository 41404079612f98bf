// The text editor. Each file keeps its own cursor and its own undo.

import { StreamLanguage } from '@codemirror/language';
import { json } from '@codemirror/legacy-modes/mode/javascript';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import type { Diagnostic } from '@codemirror/lint';
import { EditorState, Prec } from '@codemirror/state';
import type { Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import { make } from '../dom';
import type { Draft } from '../drafts/draft';
import { sources } from '../packed';
import type { Problem, Thing } from '../tools/answers';
import { Remote } from '../tools/calls';
import { assistance } from './assistance';
import type { Language } from './assistance';
import { theme } from './theme';

const jsonWithComments = StreamLanguage.define({ ...json, tokenTable: { property: tags.propertyName } });
const isJson = (name: string) => /\.(json|t[ms]j)$/i.test(name);

/** A problem's column counts characters, and the editor counts UTF-16 units. */
function offsetOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  return from + Array.from(text.slice(0, 2 * column)).slice(0, column - 1).join('').length;
}

/** The one stretch in which two texts differ, so that the cursor and the scroll stay where they are. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  let [from, tail] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export class Editor {
  #view: EditorView;
  #notText = make('p', { hidden: true }, 'This file is not UTF-8 text, so it cannot be edited here.');
  #language: Language = new Remote(sources().scripts.language);
  #states = new Map<string, EditorState>();
  #draft: Draft | undefined;
  #name = '';

  constructor(
    parent: HTMLElement,
    private readonly things: () => Promise<Thing[]>,
  ) {
    parent.append(this.#notText);
    this.#view = new EditorView({ parent });
    void this.#language.call('start', sources().schemas);
  }

  /** Shows a file as it now is. A change made elsewhere, as in Paint, can be undone here. */
  show(draft: Draft, name: string): void {
    const contents = draft.files.get(name);
    this.#notText.hidden = typeof contents === 'string';
    this.#view.dom.hidden = typeof contents !== 'string';
    this.#view.dom.style.setProperty('display', this.#view.dom.hidden ? 'none' : '', 'important');
    if (typeof contents !== 'string') return;
    if (draft !== this.#draft || name !== this.#name) {
      if (draft === this.#draft) this.#states.set(this.#name, this.#view.state);
      else this.#states.clear();
      [this.#draft, this.#name] = [draft, name];
      this.#view.setState(this.#states.get(name) ?? this.#stateFor(draft, name, contents));
      this.#view.dispatch({ scrollIntoView: true });
    }
    const shown = this.#view.state.doc.toString();
    if (shown !== contents) this.#view.dispatch({ changes: difference(shown, contents) });
  }

  goTo(line: number, column: number): void {
    const anchor = offsetOf(this.#view.state.doc, line, column);
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    this.#view.focus();
  }

  /** The game's own problems, and on other lines whatever the schema finds. */
  async mark(problems: Problem[]): Promise<void> {
    const [{ doc }, name] = [this.#view.state, this.#name];
    const own = problems.filter(({ file }) => file === name);
    const marks = own.map(({ line, column, severity, message }): Diagnostic => {
      const from = offsetOf(doc, line, column);
      const word = isJson(name) && /^("[^"\n]*"|[\w.-]+)/.exec(doc.sliceString(from, from + 200));
      return { from, to: Math.min(from + (word ? word[0].length : 1), doc.length), severity, message };
    });
    const put = (all: Diagnostic[]) => {
      if (this.#view.state.doc === doc) this.#view.dispatch(setDiagnostics(this.#view.state, all));
    };
    put(marks);
    if (!/\.json$/i.test(name)) return;
    const hints = await this.#language.call('validate', name, doc.toString());
    const isNew = ({ from }: { from: number }) => own.every(({ line }) => Math.abs(line - doc.lineAt(from).number) > 1);
    put([...marks, ...hints.filter(isNew).map((hint): Diagnostic => ({ ...hint, severity: 'hint' }))]);
  }

  #stateFor(draft: Draft, name: string, doc: string): EditorState {
    return EditorState.create({
      doc,
      extensions: [
        Prec.highest(keymap.of([{ key: 'Mod-Enter', run: () => true }])), // it goes to the game
        isJson(name) ? [jsonWithComments, assistance(this.#language, name, this.things), EditorView.lineWrapping] : [],
        basicSetup,
        lintGutter(),
        theme,
        EditorView.contentAttributes.of({ 'aria-label': name, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) draft.change([[name, state.doc.toString()]]);
        }),
      ],
    });
  }
}
