// Files in and out: dropped, chosen and downloaded.

import { bytesOf, gunzip, MOST_BYTES } from './bytes';
import type { Core } from './core';
import { elements } from './elements';
import { showNotice } from './notice';
import type { Answer, Bytes, NamedBytes } from './protocol';

async function readFile(file: File): Promise<NamedBytes> {
  const bytes = await bytesOf(file.slice(0, MOST_BYTES)).catch(() => {
    throw new Error(`${file.name} could not be read. If it is a folder, drop the files that are in it.`);
  });
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  if (!isGzip || bytes.length === MOST_BYTES) return { name: file.name, bytes };
  const unzipped = await gunzip(bytes).catch(() => {
    throw new Error(`${file.name} is damaged: it could not be unzipped.`);
  });
  return { name: file.name, bytes: unzipped };
}

export function listenForFiles(core: Core): void {
  const open = async (files: FileList | null | undefined) => {
    if (!files?.length) return;
    try {
      core.filesDropped(await Promise.all([...files].map(readFile)));
    } catch (cause) {
      showNotice((cause as Error).message);
    }
  };
  addEventListener('dragover', (event) => {
    event.preventDefault();
  });
  addEventListener('drop', (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files);
  });
  elements.chooser.addEventListener('change', () => void open(elements.chooser.files));
}

export function chooseFiles(): void {
  elements.chooser.value = ''; // or choosing the same file again would be no change
  elements.chooser.click();
}

// Kept until the next download: the browser may still be asking where to save it.
let lastDownload = '';

export function download(name: string, bytes: Bytes): Answer {
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: lastDownload, download: name }).click();
  return { result: 'done', bytes: `${name}, in your downloads` };
}
