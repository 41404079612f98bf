// Records the README's animation from the real window, on a virtual display. It needs Xvfb, xdotool and ImageMagick.
//
//   node scripts/record-animation.mjs docs/pictures/play.gif run.json "f l Return x x x x x q q"
//
// It goes on with a copy of the saved run, and takes a frame at the start and after each key. Keys go by X's names.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../tests/e2e/support/program.mjs';
import { withWindow } from './virtual-window.mjs';

const size = [1000, 560];
const hundredthsOfAFrame = { each: 85, last: 300 };

const [output, run, keys] = process.argv.slice(2);
if (!keys) {
  console.error('Usage: record-animation.mjs FILE.gif RUN.json KEYS');
  process.exit(2);
}

await withWindow({ size, run, settings: { repeatDelayMs: 0, reducedMotion: true } }, async ({ framebuffer, press }) => {
  const folder = tempFolder();
  const frames = [];
  for (const key of ['', ...keys.split(' ')]) {
    if (key) await press(key);
    const path = join(folder, `${frames.length}.xwd`);
    copyFileSync(framebuffer, path);
    const isNew = frames.length === 0 || !readFileSync(frames.at(-1).path).equals(readFileSync(path));
    if (isNew) frames.push({ path, delay: hundredthsOfAFrame.each });
  }
  frames.at(-1).delay = hundredthsOfAFrame.last;
  const inputs = frames.flatMap(({ path, delay }) => ['-delay', String(delay), path]);
  execFileSync('convert', [...inputs, '+dither', '-colors', '255', '+remap', '-layers', 'Optimize', '-loop', '0', output]);
});
