// The elements of index.html, by name and with their types.

function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

export const elements = {
  stage: element('stage', HTMLElement),
  canvas: element('screen', HTMLCanvasElement),
  artwork: element('artwork', HTMLCanvasElement),
  field: element('field', HTMLInputElement),
  touchBar: element('touch-bar', HTMLElement),
  name: element('name', HTMLElement),
  words: element('words', HTMLElement),
  toMap: element('to-map', HTMLButtonElement),
  title: element('title', HTMLElement),
  lines: element('lines', HTMLElement),
  news: element('news', HTMLElement),
  buttons: element('buttons', HTMLElement),
  command: element('command', HTMLInputElement),
  importer: element('importer', HTMLDialogElement),
  chooseFiles: element('choose-files', HTMLButtonElement),
  chooseFolder: element('choose-folder', HTMLButtonElement),
  fileChooser: element('file-chooser', HTMLInputElement),
  folderChooser: element('folder-chooser', HTMLInputElement),
  notice: element('notice', HTMLDialogElement),
  noticeText: element('notice-text', HTMLElement),
  noticeLink: element('notice-link', HTMLInputElement),
  banner: element('banner', HTMLElement),
  bannerText: element('banner-text', HTMLElement),
  bannerOffer: element('banner-offer', HTMLButtonElement),
  bannerClose: element('banner-close', HTMLButtonElement),
  wasm: element('wasm', HTMLScriptElement),
  font: element('font', HTMLScriptElement),
};

/** In a frame, a plain `focus()` would scroll the page around it. */
export function focusOn(target: HTMLElement): void {
  target.focus({ preventScroll: true });
}
