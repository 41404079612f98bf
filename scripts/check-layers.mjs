// check-layers.mjs FOLDER: fails if a source includes a layer that its own may not use.
// docs/architecture.md gives the reasons for this table.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';

const viewAndBelow = ['grid', 'content', 'mechanics', 'view'];
const shell = ['app', 'screen'];
const mayUse = {
  grid: [],
  content: ['grid'],
  mechanics: ['grid', 'content'],
  view: ['grid', 'content', 'mechanics'],
  rules: viewAndBelow,
  run: [...viewAndBelow, 'rules'],
  bots: viewAndBelow,
  screen: ['grid'],
  ui: [...viewAndBelow, 'screen'],
  app: [...viewAndBelow, 'rules', 'run', 'bots', 'screen', 'ui'],
  'platform/native': shell,
  'platform/window': [...shell, 'platform/native'],
  'platform/terminal': [...shell, 'platform/native'],
  'platform/text': [...shell, 'platform/native'],
  'platform/web': shell,
};
mayUse.cli = Object.keys(mayUse);

const sources = process.argv[2];

function layerOf(path) {
  if (path.startsWith('wickdelve/grid/')) return 'grid';
  return Object.keys(mayUse).find((layer) => path.startsWith(`${layer}/`));
}

/** What is wrong with `file` including `header`, if anything. */
function fault(file, header) {
  const beside = join(dirname(file), header);
  const used = layerOf(existsSync(join(sources, beside)) ? beside : normalize(header));
  const layer = layerOf(file);
  if (!used) return layer === 'grid' && /[./]/.test(header) && `grid may use only the standard library, not ${header}`;
  return used !== layer && !mayUse[layer].includes(used) && `${layer} may not use ${used} (${header})`;
}

function faultsIn(file) {
  const path = join(sources, file);
  if (!layerOf(file)) return [`${path}: is in no layer`];
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      const header = /^\s*#\s*include\s*["<]([^">]+)/.exec(line)?.[1];
      const found = header && fault(file, header);
      return found ? [`${path}:${index + 1}: ${found}`] : [];
    });
}

const files = readdirSync(sources, { recursive: true }).filter((file) => /\.[ch]pp$/.test(file));
const faults = files.flatMap(faultsIn);
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}
console.log(`${files.length} files keep to their layers`);
