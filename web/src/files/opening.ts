// The two ways in for files: a drop, and a dialog that leads to the browser's choosers.

import type { Core } from '../core';
import { elements } from '../elements';
import { messageOf } from '../failures';
import { showNotice } from '../notice';
import type { NamedBytes } from '../protocol';
import { readChosen, readDropped } from './reading';

export function listenForFiles(core: Core): void {
  const open = async (reading: Promise<NamedBytes[]>) => {
    elements.importer.close();
    try {
      const files = await reading;
      if (files.length > 0) core.filesDropped(files);
      else showNotice('There is no run, map or pack in that. A pack is a folder with a pack.json in it.');
    } catch (cause) {
      showNotice(messageOf(cause));
    }
  };
  addEventListener('dragover', (event) => {
    event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    void open(readDropped(event.dataTransfer));
  });
  for (const [button, chooser] of [
    [elements.chooseFiles, elements.fileChooser],
    [elements.chooseFolder, elements.folderChooser],
  ] as const) {
    button.addEventListener('click', () => {
      chooser.value = ''; // or choosing the same file again would be no change
      chooser.click();
    });
    chooser.addEventListener('change', () => void open(readChosen([...(chooser.files ?? [])])));
  }
}

/** No chooser of a browser's takes both files and folders, so the player says which. */
export function chooseFiles(): void {
  if (!elements.importer.open) elements.importer.showModal();
}
