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

/** The text is also shown, since a browser may refuse the clipboard. `what` is its name, such as "link". */
export async function copyAndShow(text: string, what: string, remark = ''): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(`This ${what} is now on your clipboard.${remark}`, text);
  } catch {
    showNotice(`Copy this ${what}.${remark}`, text);
  }
}
