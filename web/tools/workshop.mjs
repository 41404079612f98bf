// Builds workshop.html: one file that holds the editor, the game, the examples, the schemas and every icon.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { packed, packedModule } from './module.mjs';

/** The first opens on a first visit. */
const EXAMPLES = [
  ['templates/game', 'A first game', 'One drawn map, one generated floor, a mole and a turnip. Start here.'],
  ['tombs', 'Tombs', 'The roguelike that every tutorial builds: orcs, trolls, levels, potions and scrolls.'],
  ['slack-water', 'Slack Water', 'An adventure on linked maps, with people, a shop, a companion and two endings.'],
  ['templates/mod', 'A mod of Wickdelve', 'The whole game, with one monster, one item and one room added.'],
  ['core', 'Wickdelve itself', 'The core pack, to read. It is full of spoilers.'],
];

/** An example is a pack of this edition, in which this file's figures would belong to nothing. */
const LEFT_OUT = 'earlier-editions.json';

/** Path within the folder → text. */
function textsIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter(({ name }) => /\.(json|txt)$/.test(name) && name !== LEFT_OUT);
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

/** Name → outline, to one decimal. */
function allIcons(root) {
  const { icons } = JSON.parse(readFileSync(join(root, 'node_modules/@iconify-json/game-icons/icons.json'), 'utf8'));
  const outlineOf = ({ body }) => / d="([^"]+)/.exec(body)[1].replace(/(\.\d)\d+/g, '$1');
  return Object.fromEntries(Object.entries(icons).map(([name, icon]) => [name, outlineOf(icon)]));
}

/** `game` is `{html, licenses}`, for exports and for the frame that the game runs in. */
export function workshopParts(places, bundle, game) {
  const { root } = places;
  const sources = {
    examples: EXAMPLES.map(([id, title, about]) => ({ id, title, about, files: textsIn(join(root, 'packs', id)) })),
    schemas: textsIn(join(root, 'schemas')),
    scripts: {
      tools: bundle('workshop/tools/worker.ts'),
      language: bundle('workshop/editor/language-worker.ts'),
      frame: bundle('workshop/game/frame.ts'),
    },
  };
  return {
    style: bundle('workshop/style.css'),
    script: bundle('workshop/start.ts'),
    sources: packed(JSON.stringify(sources)),
    game: packed(JSON.stringify(game)),
    icons: packed(JSON.stringify(allIcons(root))),
    wasm: packedModule(places, 'workshop'),
  };
}
