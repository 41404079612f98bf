// Builds the site in build/web. `make web` runs it with two environment variables:
//   WICKDELVE_WEB_ENV  the prefix that holds Emscripten and the header-only libraries
//   WICKDELVE_ENV      the prefix that holds Binaryen, ccache and the font
// With --page-only it leaves the C++ alone and uses the module that was last built.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import wawoff2 from 'wawoff2';

const root = resolve(import.meta.dirname, '..');
const wasmFolder = join(root, 'build/wasm');
const site = join(root, 'build/web');

function prefix(name) {
  if (process.env[name]) return resolve(process.env[name]);
  console.error(`${name} is not set. Build the site with: make web`);
  process.exit(2);
}

function compileModule() {
  const [web, native] = [prefix('WICKDELVE_WEB_ENV'), prefix('WICKDELVE_ENV')];
  const env = {
    ...process.env,
    PATH: [join(web, 'bin'), join(native, 'bin'), process.env.PATH].join(delimiter),
    EM_BINARYEN_ROOT: native, // the Binaryen that Emscripten's package brings is too old to optimise its output
    CCACHE_COMPILERTYPE: 'clang',
    CCACHE_COMPILERCHECK: '%compiler% --version',
  };
  for (const nativeOnly of ['CFLAGS', 'CPPFLAGS', 'CXXFLAGS', 'LDFLAGS', 'CMAKE_PREFIX_PATH']) delete env[nativeOnly];
  const run = (program, ...options) => {
    const { error, status } = spawnSync(program, options, { cwd: root, env, stdio: 'inherit' });
    if (error) throw error;
    if (status !== 0) process.exit(1);
  };
  if (!existsSync(join(wasmFolder, 'build.ninja'))) {
    const settings = [
      `-DCMAKE_PROJECT_wickdelve_INCLUDE=${join(root, 'cmake/web.cmake')}`,
      `-DWICKDELVE_WEB_PREFIX=${web}`,
      '-DCMAKE_CXX_COMPILER_LAUNCHER=ccache',
      '-DCMAKE_COMPILE_WARNING_AS_ERROR=ON',
    ];
    run('emcmake', 'cmake', '-S', root, '-B', wasmFolder, '-G', 'Ninja', ...settings);
  }
  run('cmake', '--build', wasmFolder, '--target', 'wickdelve_web');
}

function bundle(entry, define = {}) {
  const options = { entryPoints: [join(root, 'web', entry)], bundle: true, minify: true, write: false, define };
  return buildSync({ ...options, target: 'es2022' }).outputFiles[0].text.trim();
}

// Everything that the game needs is inside the page, since a page opened from file:// may fetch nothing.
// The module and the font are compressed first: gzip takes back nearly all that base64 adds to such bytes,
// but finds few of the repeats in raw ones.
async function page() {
  const font = readFileSync(join(prefix('WICKDELVE_ENV'), 'fonts/SourceCodePro-Regular.ttf'));
  const wasm = readFileSync(join(wasmFolder, 'bin/wickdelve.wasm'));
  const parts = {
    style: bundle('style.css'),
    script: bundle('src/main.ts'),
    font: Buffer.from(await wawoff2.compress(font)).toString('base64url'),
    wasm: gzipSync(wasm, { level: 9 }).toString('base64url'),
  };
  return readFileSync(join(root, 'web/index.html'), 'utf8').replace(/{{(\w+)}}/g, (_, name) => parts[name]);
}

function licenses() {
  return ['LICENSE', ...['source-code-pro', 'nlohmann-json', 'fmt', 'utfcpp'].map((name) => `licenses/${name}.txt`)]
    .map((name) => readFileSync(join(root, name), 'utf8'))
    .join('\n\n');
}

if (!process.argv.includes('--page-only')) compileModule();
const html = await page();
rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
cpSync(join(root, 'web/static'), site, { recursive: true });
writeFileSync(join(site, 'index.html'), html);
writeFileSync(join(site, 'licenses.txt'), licenses());
writeFileSync(join(site, 'offline.js'), bundle('worker/offline.ts', { SITE_FILES: JSON.stringify(readdirSync(site)) }));
console.log(`Built ${join(site, 'index.html')}`);
