// Takes a picture of the real window, on a virtual display. It needs Xvfb, xdotool and ImageMagick.
//
//   node scripts/screenshot.mjs shot.png --keys "o o Tab" -- --seed 7 --calling warden
//   node scripts/screenshot.mjs shot.png --size 3840x2160 --scale 2 --run run.json
//
// Keys go by X's names, and the game comes to rest after each. What follows -- is passed to the game.
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { homeWith } from '../tests/e2e/support/field.mjs';
import { sleepsFor } from '../tests/e2e/support/idle.mjs';
import { openDisplay } from '../tests/e2e/support/window.mjs';

const restMilliseconds = 250;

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

const home = homeWith();
if (values.run) {
  // The game saves to the file that it loads, so it gets a copy.
  copyFileSync(values.run, join(home, 'shown.json'));
  args.push('--load', join(home, 'shown.json'));
}

const endings = [];
const scope = { after: (ending) => endings.unshift(ending) };
try {
  const size = values.size.split('x').map(Number);
  const display = await openDisplay(scope, { size });
  display.run('xdotool', 'mousemove', size[0] - 1, size[1] - 1); // off the map, where it would draw a route
  const window = await display.open(scope, args, { home, env: { SDL_VIDEO_X11_SCALING_FACTOR: values.scale } });
  if (String(window.size()) !== String(size)) window.resize(...size);
  await sleepsFor(window.pid, restMilliseconds);
  for (const key of values.keys.split(' ').filter(Boolean)) {
    window.press(key);
    await sleepsFor(window.pid, restMilliseconds);
  }
  execFileSync('convert', [`xwd:${display.framebuffer}`, '-strip', `png24:${output}`]);
} finally {
  for (const ending of endings) await ending();
}
