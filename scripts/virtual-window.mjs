// The real window on a virtual display, in a home of its own, for the scripts that take pictures of it.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { homeWith } from '../tests/e2e/support/field.mjs';
import { sleepsFor } from '../tests/e2e/support/idle.mjs';
import { scoped } from '../tests/e2e/support/scope.mjs';
import { openDisplay } from '../tests/e2e/support/window.mjs';

const restMilliseconds = 250;

/**
 * Starts the game with `args` in a window of `size`, and closes it when `use` has finished. With `run`, it goes on with that saved run.
 * `use` is given `framebuffer`, a file that always holds the picture, and `press`, which waits for the game to come to rest after a key.
 */
export async function withWindow({ size, args = [], run, settings, env }, use) {
  const home = homeWith(settings);
  const copy = join(home, 'shown.json'); // the game saves to the file that it loads
  if (run) copyFileSync(run, copy);

  await scoped(async (scope) => {
    const display = await openDisplay(scope, { size });
    display.run('xdotool', 'mousemove', size[0] - 1, size[1] - 1); // off the map, where it would draw a route
    const window = await display.open(scope, run ? [...args, '--load', copy] : args, { home, env });
    if (String(window.size()) !== String(size)) window.resize(...size);
    await sleepsFor(window.pid, restMilliseconds);
    const press = (key) => {
      window.press(key);
      return sleepsFor(window.pid, restMilliseconds);
    };
    await use({ framebuffer: display.framebuffer, press });
  });
}
