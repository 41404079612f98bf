// Figures about runs, each a `value` with the `low` and `high` ends of its 95% interval, and how they are printed.
const z = 1.96;
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const margin = (numbers, middle = mean(numbers)) => z * Math.sqrt(mean(numbers.map((each) => (each - middle) ** 2)) / (numbers.length - 1));
const around = (value, half) => ({ value, low: value - half, high: value + half });

export const won = (run) => Number(run.status === 'won');

export const average = (runs, measure) => around(mean(runs.map(measure)), margin(runs.map(measure)));

/** The percentage of runs that pass a test, with Wilson's interval. */
export function share(runs, test) {
  const [n, rate] = [runs.length, mean(runs.map((run) => Number(test(run))))];
  const scale = 100 / (1 + (z * z) / n);
  const half = z * Math.sqrt((rate * (1 - rate)) / n + (z * z) / (4 * n * n));
  return { ...around((rate + (z * z) / (2 * n)) * scale, half * scale), value: 100 * rate };
}

/** The points of win rate that a variation gains over the plain runs of the same seeds. */
export const gain = (runs, plain) => average(runs, (run, index) => 100 * (won(run) - won(plain[index])));

/** The points of win rate between two separate sets of runs. */
export function difference(...sets) {
  const [a, b] = sets.map((runs) => average(runs, (run) => 100 * won(run)));
  return around(a.value - b.value, Math.hypot(a.high - a.value, b.high - b.value));
}

/** A variation's mean over that of the plain runs of the same seeds, with the delta method's interval. */
export function ratio(runs, plain, measure) {
  const base = mean(plain.slice(0, runs.length).map(measure));
  const value = mean(runs.map(measure)) / base;
  return around(value, margin(runs.map((run, index) => measure(run) - value * measure(plain[index]))) / base);
}

const rounded = (number, digits) => number.toFixed(digits).replace(/^-(?=[0.]*$)/, '').replace('-', '−');

export const text = ({ value, low, high }, unit = '', digits = 0) => `${rounded(value, digits)}${unit} (${rounded(low, digits)} to ${rounded(high, digits)})`;

export const table = (head, rows) => console.log([head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join(''));

/** Takes pairs of a figure and its test. A claim "holds" if the whole of each interval passes, and is "met" if each value does. */
export function verdict(...parts) {
  if (!parts.every(([{ value }, test]) => test(value))) return '**missed**';
  return parts.every(([{ low, high }, test]) => test(low) && test(high)) ? 'holds' : 'met';
}
