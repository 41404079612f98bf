// Builds the site in build/web. `make web` runs it with two environment variables:
//   WICKDELVE_WEB_ENV  the prefix that holds Emscripten and the header-only libraries
//   WICKDELVE_ENV      the prefix that holds Binaryen, ccache and the font
// With --page-only it leaves the C++ alone and uses the module that was last built.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { pageFont } from './tools/font.mjs';
import { licensesOf, licensesOfPackages } from './tools/licenses.mjs';
import { compileModule, packedModule } from './tools/module.mjs';
import { workshopParts } from './tools/workshop.mjs';

const FONT = 'SourceCodePro-Regular';
/** The headers that cmake/web.cmake lets the module see, what Emscripten links into it, and its icons. */
const IN_MODULE = ['fmt', 'nlohmann', 'utf8', 'emscripten', 'musl', 'llvm', 'game-icons'];

function prefix(name) {
  if (process.env[name]) return resolve(process.env[name]);
  console.error(`${name} is not set. Build the site with: make web`);
  process.exit(2);
}

const root = resolve(import.meta.dirname, '..');
const site = join(root, 'build/web');
const places = { root, web: prefix('WICKDELVE_WEB_ENV'), native: prefix('WICKDELVE_ENV') };
const bundledPackages = new Set();

function bundle(entry, define = {}) {
  const options = { entryPoints: [join(root, 'web', entry)], bundle: true, minify: true, write: false, define };
  const { outputFiles, metafile } = buildSync({ ...options, target: 'es2022', mainFields: ['browser', 'module', 'main'], metafile: true });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) bundledPackages.add(name);
  }
  return outputFiles[0].text.trim();
}

function filled(template, parts) {
  return readFileSync(join(root, template), 'utf8').replace(/{{(\w+)}}/g, (_, name) => parts[name]);
}

// Everything that the game needs is inside the page, since a page opened from file:// may fetch nothing.
// The module and the font are compressed first: a host's gzip takes back nearly all that base64 adds to such
// bytes, but finds few of the repeats in raw ones.
async function page() {
  const parts = {
    style: bundle('style.css'),
    script: bundle('src/main.ts'),
    register: bundle('src/register.ts'),
    font: (await pageFont(join(places.native, `fonts/${FONT}.ttf`))).toString('base64url'),
    wasm: packedModule(places, 'wickdelve'),
  };
  return filled('web/index.html', parts);
}

if (!process.argv.includes('--page-only')) compileModule(places);
const html = await page();
const licenses = licensesOf(root, [FONT, ...IN_MODULE, ...bundledPackages]);
const inGame = new Set(bundledPackages);
const workshop = filled('web/workshop/index.html', workshopParts(places, bundle, { html, licenses }));
const inWorkshopAlone = [...bundledPackages].filter((name) => !inGame.has(name));
rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
cpSync(join(root, 'web/static'), site, { recursive: true });
writeFileSync(join(site, 'index.html'), html);
writeFileSync(join(site, 'workshop.html'), workshop);
writeFileSync(join(site, 'licenses.txt'), licenses);
writeFileSync(join(site, 'workshop-licenses.txt'), licenses + licensesOfPackages(root, inWorkshopAlone));
writeFileSync(join(site, 'offline.js'), bundle('worker/offline.ts', { SITE_FILES: JSON.stringify(readdirSync(site)) }));
console.log(`Built ${join(site, 'index.html')}, and workshop.html beside it`);
