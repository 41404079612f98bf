// Finds the outside programs that some tests drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of a program on the PATH, or undefined. */
export function findTool(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** Options for a test or a suite: it is skipped, visibly, without these programs. CI must have them. */
export function needs(...names) {
  const missing = names.filter((name) => !findTool(name)).join(', ');
  if (missing && process.env.CI === 'true') throw new Error(`CI needs ${missing}`);
  return { skip: missing !== '' && `${missing} not installed` };
}
