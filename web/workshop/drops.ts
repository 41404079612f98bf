// Files that are dropped anywhere on a page.

import { readDropped } from '../src/files/reading';
import type { NamedBytes } from '../src/protocol';

export type TakeFiles = (reading: Promise<NamedBytes[]>) => unknown;

/** Nothing else hears of them. The editor would put a file's text at the cursor, and the game would play it. */
export function captureDrops(take: TakeFiles): void {
  addEventListener('dragover', (event) => {
    event.preventDefault();
  });
  const onDrop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    take(readDropped(event.dataTransfer));
  };
  addEventListener('drop', onDrop, { capture: true });
}
