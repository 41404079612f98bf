// Takes a picture of the real window, on a virtual display. It needs Xvfb, xdotool and ImageMagick.
//
//   node scripts/screenshot.mjs shot.png --keys "o o Tab" -- --seed 7 --calling warden
//   node scripts/screenshot.mjs shot.png --size 3840x2160 --scale 2 --run run.json
//
// Keys go by X's names, and the game comes to rest after each. What follows -- is passed to the game.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { withWindow } from './virtual-window.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    keys: { type: 'string', default: '' },
    run: { type: 'string' },
    size: { type: 'string', default: '1280x720' },
    scale: { type: 'string', default: '1' },
  },
});
const [output, ...args] = positionals;
if (!output) {
  console.error('Usage: screenshot.mjs FILE.png [--keys KEYS] [--run FILE] [--size WxH] [--scale N] [-- OPTIONS]');
  process.exit(2);
}

const size = values.size.split('x').map(Number);
const env = { SDL_VIDEO_X11_SCALING_FACTOR: values.scale };
await withWindow({ size, args, run: values.run, env }, async ({ framebuffer, press }) => {
  for (const key of values.keys.split(' ').filter(Boolean)) await press(key);
  execFileSync('convert', [`xwd:${framebuffer}`, '-strip', `png24:${output}`]);
});
