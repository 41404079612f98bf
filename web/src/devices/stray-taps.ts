// The touch bar's buttons change under the finger. The rest of a double tap, or of a flurry, must not press the
// button that has taken the first one's place. On the canvas, src/ui/input/stray_taps.hpp does the same.

const DOUBLE_TAP_MS = 500;
const WANDER_PIXELS = 40;

/** Gives a test that is to be put to every click on the bar. */
export function watchForStrayTaps(): (click: MouseEvent) => boolean {
  let last: MouseEvent | undefined;
  let meant: string | undefined;
  return (click) => {
    const button = click.target instanceof HTMLButtonElement ? click.target.value : undefined;
    const goesOn =
      last !== undefined &&
      click.detail > 0 && // a keyboard's or a screen reader's has no place
      click.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) <= WANDER_PIXELS;
    last = click;
    if (!goesOn) meant = button;
    return button !== meant;
  };
}
