// Compiles the game to WebAssembly in build/wasm, and packs what goes into the pages.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `web` and `native` are the two environments' prefixes. */
export function compileModule({ root, web, native }) {
  const folder = join(root, 'build/wasm');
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
  if (!existsSync(join(folder, 'build.ninja'))) {
    const settings = [
      `-DCMAKE_PROJECT_wickdelve_INCLUDE=${join(root, 'cmake/web.cmake')}`,
      `-DWICKDELVE_WEB_PREFIX=${web}`,
      '-DCMAKE_CXX_COMPILER_LAUNCHER=ccache',
      '-DCMAKE_COMPILE_WARNING_AS_ERROR=ON',
    ];
    run('emcmake', 'cmake', '-S', root, '-B', folder, '-G', 'Ninja', ...settings);
  }
  run('cmake', '--build', folder, '--target', 'wickdelve_web', 'wickdelve_workshop');
}

/** xz leaves the module a fifth smaller than gzip does, which pays for the page's decoder many times over. */
export function packed(input) {
  return execFileSync('xz', ['--check=crc32', '--lzma2=preset=9e,dict=4MiB,lc=4,pb=0,nice=96'], { input, maxBuffer: 1 << 26 }).toString('base64url');
}

export function packedModule({ root }, name) {
  return packed(readFileSync(join(root, `build/wasm/bin/${name}.wasm`)));
}
