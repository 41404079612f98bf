// A gamepad sends no events for its buttons, so it is polled, but only while one is connected.

import { showBanner } from '../banner';
import type { Core } from '../core';

/** The standard mapping's button for each PadButton::Name, in that order. */
const BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 14, 15, 10, 11];

/** The left stick's axis and sign for each button of the direction pad. */
const STICK: Partial<Record<number, [axis: number, sign: number]>> = {
  12: [1, -1],
  13: [1, 1],
  14: [0, -1],
  15: [0, 1],
};

// Two thresholds, so that a stick resting near one does not chatter.
const PRESS_TILT = 0.55;
const RELEASE_TILT = 0.35;

function isPressed(pad: Gamepad, button: number, wasPressed: boolean): boolean {
  const stick = STICK[button];
  const tilt = stick ? (pad.axes[stick[0]] ?? 0) * stick[1] : 0;
  return pad.buttons[button]?.pressed === true || tilt > (wasPressed ? RELEASE_TILT : PRESS_TILT);
}

/** On any other, a number may be any button, and an axis may be a pedal that rests at one end. */
function standardPads(): Gamepad[] {
  return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
}

export function listenToGamepads(core: Core): void {
  const held = BUTTONS.map(() => false);
  let nextPoll = 0;
  const poll = () => {
    const pads = standardPads();
    BUTTONS.forEach((button, name) => {
      const wasDown = held[name] === true;
      const isDown = pads.some((pad) => isPressed(pad, button, wasDown));
      held[name] = isDown;
      if (isDown !== wasDown) core.padButton(name, isDown);
    });
    cancelAnimationFrame(nextPoll);
    if (pads.length > 0) nextPoll = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', poll);
  const explain = () => {
    if (standardPads().length > 0) return;
    showBanner("This browser does not know your gamepad's layout, so the game cannot use it. Another browser may.");
  };
  addEventListener('gamepadconnected', explain, { once: true });
}
