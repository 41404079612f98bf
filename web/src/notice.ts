// A dialog for the few things that only the page knows, and the game cannot say.

import { elements } from './elements';

// The dialogs are not forms, which a sandboxed frame may not submit.
for (const button of document.querySelectorAll('dialog .close')) {
  button.addEventListener('click', () => button.closest('dialog')?.close());
}

export function showNotice(text: string, link = ''): void {
  elements.noticeText.textContent = text;
  elements.noticeLink.value = link;
  elements.noticeLink.hidden = link === '';
  if (!elements.notice.open) elements.notice.showModal();
  if (link !== '') elements.noticeLink.select();
}
