// Runs the built program as a player would, in a home of its own.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const program = resolve(root, process.env.WICKDELVE_BIN ?? 'build/bin/wickdelve');

const scratch = mkdtempSync(join(tmpdir(), 'wickdelve-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that holds `files` (name → text or bytes). It is removed when the test file ends. */
export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(scratch, 'f'));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** The program's environment: no display, and nothing of the developer's own settings. */
export function environment({ home = tempFolder(), env = {} } = {}) {
  return { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', WICKDELVE_HOME: home, ...env };
}

/** Runs to the end and gives `{status, stdout, stderr}`. Options: `input`, `home`, `env`, `cwd`, `timeout`. */
export function run(args, { input = '', cwd = root, timeout = 120_000, ...rest } = {}) {
  const options = { input, cwd, timeout, env: environment(rest), encoding: 'utf8', maxBuffer: 1 << 28 };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  // A program that refuses its arguments ends without reading its input.
  if (error && error.code !== 'EPIPE') throw error;
  return { status, stdout, stderr };
}

/**
 * Starts the program, and ends it with the test `t` at the latest.
 * `stdout` and `stderr` hold all output so far, and `ended` resolves to `{status, signal}`.
 */
export function start(t, args, { cwd = root, ...rest } = {}) {
  const child = spawn(program, args, { cwd, env: environment(rest) });
  const ended = new Promise((done) => child.on('close', (status, signal) => done({ status, signal })));
  const running = { child, ended, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (running[stream] += text));
  }
  t.after(() => {
    child.kill('SIGKILL');
    return ended;
  });
  return running;
}

/** The path of a sample in the data folder beside the checkout. */
export function sharedData(name = '') {
  return resolve(root, '../shared/data', name);
}

/** Options for a test that reads those samples: it is skipped, visibly, where they are absent. */
export const needsSharedData = { skip: !existsSync(sharedData()) && '../shared/data is absent' };
