// Run files, made and read through the bot protocol.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { run, tempFolder } from './program.mjs';

/** The path of a run that has just begun. */
export function newRun(seed = '1') {
  const path = join(tempFolder(), 'run.json');
  const { status, stderr } = run(['bot', '--seed', seed], { input: JSON.stringify({ do: 'save', path }) });
  assert.equal(status, 0, stderr);
  return path;
}

export function savedTurn(path) {
  return JSON.parse(run(['bot', '--load', path]).stdout).turn;
}
