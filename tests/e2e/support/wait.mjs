// Waits for a condition instead of a time, so that tests hold on a loaded machine.
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Calls `look` until it gives something truthy without throwing, and returns that.
 * `what` names the condition for a timeout; it may be a function, to tell what was last seen.
 */
export async function until(look, what = 'a condition', timeout = 30_000) {
  const deadline = performance.now() + timeout;
  for (;;) {
    const isLastTry = performance.now() > deadline;
    try {
      const found = await look();
      if (found) return found;
    } catch (failure) {
      if (isLastTry) throw failure;
    }
    if (isLastTry) throw new Error(`Timed out waiting for ${typeof what === 'function' ? what() : what}`);
    await sleep(25);
  }
}
