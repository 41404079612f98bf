// Watches the kernel's count of how often a process has run.
import { readdirSync, readFileSync } from 'node:fs';
import { until } from './wait.mjs';

/** Changes whenever any thread of the process wakes or burns CPU. */
function activityOf(pid) {
  return readdirSync(`/proc/${pid}/task`)
    .map((thread) => {
      const read = (name) => readFileSync(`/proc/${pid}/task/${thread}/${name}`, 'utf8');
      const cpuTicks = read('stat').split(') ')[1].split(' ').slice(11, 13);
      return [thread, cpuTicks, read('status').match(/ctxt_switches:\s+\d+/g)].join();
    })
    .join();
}

/** Waits until the process has not run at all for so many milliseconds. */
export function sleepsFor(pid, milliseconds) {
  let [last, since] = ['', 0];
  return until(() => {
    const activity = activityOf(pid);
    if (activity !== last) [last, since] = [activity, performance.now()];
    return performance.now() - since >= milliseconds;
  }, `${milliseconds} ms without a wake-up`);
}
