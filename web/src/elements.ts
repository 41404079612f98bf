// The elements of index.html, by name and with their types.

function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

export const elements = {
  stage: element('stage', HTMLElement),
  canvas: element('screen', HTMLCanvasElement),
  field: element('field', HTMLInputElement),
  touchBar: element('touch-bar', HTMLElement),
  words: element('words', HTMLElement),
  toMap: element('to-map', HTMLButtonElement),
  title: element('title', HTMLElement),
  lines: element('lines', HTMLElement),
  news: element('news', HTMLElement),
  buttons: element('buttons', HTMLElement),
  commandForm: element('command-form', HTMLFormElement),
  command: element('command', HTMLInputElement),
  chooser: element('chooser', HTMLInputElement),
  notice: element('notice', HTMLDialogElement),
  noticeText: element('notice-text', HTMLElement),
  noticeLink: element('notice-link', HTMLInputElement),
  wasm: element('wasm', HTMLScriptElement),
  font: element('font', HTMLScriptElement),
};
