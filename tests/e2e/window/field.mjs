// Finds the field and the player among the window's pixels.
import { fieldSize, fieldStart, homeWith, roamField, withPlayer } from '../support/field.mjs';
import { until } from '../support/wait.mjs';
import { openDisplay } from '../support/window.mjs';

export const isGold = ([r, g, b]) => r > 220 && g > 190 && b < 190;

export function fieldIn(picture) {
  return picture.bounds(([r, g, b]) => r < 8 && g < 8 && b > 100);
}

export function tileIs(window, pixels) {
  const { width, height } = fieldSize;
  const isFitted = (field) => field.width === width * pixels && field.height === height * pixels;
  return until(() => isFitted(fieldIn(window.picture())), `tiles of ${pixels} pixels`);
}

function playerIn(picture) {
  const field = fieldIn(picture);
  const glyph = field && picture.bounds(isGold, field);
  if (!glyph) return undefined;
  const tile = field.width / fieldSize.width;
  return [glyph.x - field.x, glyph.y - field.y].map((pixels) => Math.floor(pixels / tile));
}

/** Roams the field on a new display. Options: `settings`, `env`, and the display's `size` and `layout`. */
export async function openField(t, { settings, env, ...display } = {}) {
  const home = homeWith(settings);
  const window = await (await openDisplay(t, display)).open(t, roamField, { home, env });
  withPlayer(Object.assign(window, { home }), () => playerIn(window.picture()));
  await window.standsAt(fieldStart);
  return window;
}
