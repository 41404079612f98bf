// An open field to roam, small enough to show whole, so that the player's place can be read off any screen.
import { join } from 'node:path';
import { tempFolder } from './program.mjs';
import { until } from './wait.mjs';

export const fieldSize = { width: 25, height: 11 };
export const fieldStart = [12, 5];

const ground = { fg: '#4060ff', bg: '#000090', sameSquareInteraction: 'standing on', description: 'bluebells' };
const map = {
  terrainTypes: { ';': { ...ground, isPassable: true } },
  terrainRows: Array(fieldSize.height).fill(';'.repeat(fieldSize.width)),
  start: { x: fieldStart[0], y: fieldStart[1] },
};

export const roamField = ['roam', join(tempFolder({ 'field.json': JSON.stringify(map) }), 'field.json')];

/** A home folder with these settings. Hints are off, since they would cover the map. */
export function homeWith(settings = {}) {
  return tempFolder({ 'settings.json': JSON.stringify({ showHints: false, ...settings }) });
}

/** Gives `front` a way to wait until `locate()` finds the player at `[x, y]`. */
export function withPlayer(front, locate) {
  const standsAt = (place) => {
    let seen;
    return until(
      () => String((seen = locate())) === String(place),
      () => `the player at ${place}, not ${seen}`,
    );
  };
  return Object.assign(front, { locate, standsAt });
}

const compass = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];

/** The keys of each preset for north, east, south, west, north-east, south-east, south-west and north-west. */
export const presets = { wasd: 'wdsaeczq', qweasd: 'wdxaeczq', vi: 'kljhunby' };

/** Presses keys given in that order, and checks each step. They lead back to the start. */
export async function walksTheCompass(front, keys) {
  let [x, y] = fieldStart;
  for (const [index, [dx, dy]] of compass.entries()) {
    front.press(keys[index]);
    [x, y] = [x + dx, y + dy];
    await front.standsAt([x, y]);
  }
}
