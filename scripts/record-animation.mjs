// Records the README's animation from the real window, on a virtual display. It needs Xvfb, xdotool and ImageMagick.
//
//   node scripts/record-animation.mjs docs/pictures/play.gif run.json "o Tab Tab f"
//
// It goes on with a copy of the saved run, and takes a frame after each key. Keys go by X's names.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { homeWith } from '../tests/e2e/support/field.mjs';
import { sleepsFor } from '../tests/e2e/support/idle.mjs';
import { tempFolder } from '../tests/e2e/support/program.mjs';
import { openDisplay } from '../tests/e2e/support/window.mjs';

const size = [1000, 560];
const hundredthsOfAFrame = { each: 55, last: 200 };

const [output, run, keys] = process.argv.slice(2);
if (!keys) {
  console.error('Usage: record-animation.mjs FILE.gif RUN.json KEYS');
  process.exit(2);
}

const endings = [];
const scope = { after: (ending) => endings.unshift(ending) };
try {
  const display = await openDisplay(scope, { size });
  display.run('xdotool', 'mousemove', size[0] - 1, size[1] - 1); // off the map, where it would draw a route
  const home = homeWith({ repeatDelayMs: 0, reducedMotion: true });
  copyFileSync(run, join(home, 'shown.json'));
  const window = await display.open(scope, ['--load', join(home, 'shown.json')], { home });
  window.resize(...size);

  const folder = tempFolder();
  const frames = [];
  for (const key of keys.split(' ')) {
    window.press(key);
    await sleepsFor(window.pid, 150);
    const path = join(folder, `${frames.length}.xwd`);
    copyFileSync(display.framebuffer, path);
    const isNew = frames.length === 0 || !readFileSync(frames.at(-1).path).equals(readFileSync(path));
    if (isNew) frames.push({ path, delay: hundredthsOfAFrame.each });
  }
  frames.at(-1).delay = hundredthsOfAFrame.last;
  const inputs = frames.flatMap(({ path, delay }) => ['-delay', String(delay), path]);
  execFileSync('convert', [...inputs, '+dither', '-colors', '255', '+remap', '-layers', 'Optimize', '-loop', '0', output]);
} finally {
  for (const ending of endings) await ending();
}
