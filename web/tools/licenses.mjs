// The licences of what the site holds. The game's are from licenses/index.json.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const BETWEEN = `\n\n${'#'.repeat(80)}\n\n`;

/** One with no licence among `parts` stops the build. */
export function licensesOf(root, parts) {
  const read = (name) => readFileSync(join(root, name), 'utf8').trim();
  const index = JSON.parse(read('licenses/index.json'));
  const works = parts.map((part) => {
    const work = index.find(({ covers }) => covers.includes(part));
    if (!work) throw new Error(`licenses/index.json has no licence for ${part}`);
    return work;
  });
  const sections = [...new Set(works)].map(({ name, source, texts }) =>
    [`${name} (${source})`, ...texts.map((text) => read(`licenses/${text}`))].join('\n\n'),
  );
  return `${[`Wickdelve\n\n${read('LICENSE')}`, ...sections].join(BETWEEN)}\n`;
}

/** It ships no file of its own, and states the same licence and the same author. */
const SHARES_THE_LICENSE_OF = { '@vscode/l10n': 'vscode-json-languageservice' };

/** To follow those. Each npm package's own file is used, and one that has none stops the build. */
export function licensesOfPackages(root, packages) {
  const sections = packages.map((name) => {
    const folder = join(root, 'node_modules', SHARES_THE_LICENSE_OF[name] ?? name);
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`the package ${name} has no licence`);
    return `${name} (https://www.npmjs.com/package/${name})\n\n${readFileSync(join(folder, file), 'utf8').trim()}`;
  });
  return `${['', ...sections].join(BETWEEN)}\n`;
}
