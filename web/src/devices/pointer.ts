// The mouse, the wheel and fingers, in cells. What a tap, a swipe or a pinch means is the game's business.

import type { Core } from '../core';
import type { Display } from './display';
import { elements } from '../elements';
import type { Pointer } from '../protocol';

const RIGHT_BUTTON = 2;
const PIXELS_PER_NOTCH = 50;

function kindOf(event: PointerEvent): Pointer['kind'] {
  if (event.pointerType === 'touch') return 'finger';
  return event.button === RIGHT_BUTTON || event.ctrlKey ? 'right' : 'left'; // a Mac's right click
}

export function listenToPointers(core: Core, display: Display): void {
  const { stage } = elements;
  const fingers: (number | undefined)[] = []; // the browser's ids, at the small numbers that the game is told

  const report = (phase: Pointer['phase']) => (event: PointerEvent) => {
    if (event.button > 0 && event.button !== RIGHT_BUTTON) return; // back, forward and middle are the browser's
    const kind = kindOf(event);
    let finger = 0;
    if (kind === 'finger' && phase === 'down') {
      while (fingers[finger] !== undefined) finger++;
      fingers[finger] = event.pointerId;
    } else if (kind === 'finger') {
      finger = fingers.indexOf(event.pointerId);
      if (finger < 0) return;
      if (phase !== 'moved') fingers[finger] = undefined;
    }
    if (phase === 'down' && event.isTrusted) stage.setPointerCapture(event.pointerId);
    core.pointer({ phase, kind, finger, ...display.cellAt(event.clientX, event.clientY) });
  };
  stage.addEventListener('pointermove', report('moved'));
  stage.addEventListener('pointerdown', report('down'));
  stage.addEventListener('pointerup', report('up'));
  stage.addEventListener('pointercancel', report('cancelled'));
  stage.addEventListener('pointerleave', report('cancelled')); // ends a hover
  const forestall = (event: Event) => {
    event.preventDefault();
  };
  stage.addEventListener('contextmenu', forestall);
  // The click that follows a tap would land on any button that the tap has just brought up.
  stage.addEventListener('touchend', forestall);
  // Left alone, a swipe ends in a fling, and Chromium spends the next tap on stopping it.
  stage.addEventListener('touchmove', forestall, { passive: false });

  // A wheel's click is one notch however far the system says it goes. A touchpad's small moves add up to one.
  let rolled = 0;
  const roll = (event: WheelEvent) => {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    rolled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_NOTCH);
    if (Math.abs(rolled) < PIXELS_PER_NOTCH) return;
    core.wheel(Math.sign(rolled));
    rolled = 0;
  };
  stage.addEventListener('wheel', roll, { passive: false });
}
