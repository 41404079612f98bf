// A strip beside the game for advice that can wait. Unlike a notice it takes no key and covers nothing,
// so it may come in the middle of a fight.

import { elements, focusOn } from './elements';

export interface Offer {
  label: string;
  accept: () => void;
}

let offered: Offer | undefined;

function close(): void {
  if (elements.banner.contains(document.activeElement)) focusOn(elements.canvas);
  elements.banner.hidden = true;
}

elements.bannerOffer.addEventListener('click', () => {
  close();
  offered?.accept();
});
elements.bannerClose.addEventListener('click', close);
elements.banner.addEventListener('keydown', (event) => {
  if (event.key !== 'Escape') return;
  event.stopPropagation(); // it is not also the game's Escape
  close();
});

export function showBanner(text: string, offer?: Offer): void {
  offered = offer;
  elements.banner.hidden = false;
  elements.bannerText.textContent = text;
  elements.bannerOffer.textContent = offer?.label ?? '';
  elements.bannerOffer.hidden = !offer;
}
