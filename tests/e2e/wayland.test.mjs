// Which display the game takes on a Wayland desktop. The desktop is Weston, with no screen.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, start, tempFolder } from './support/program.mjs';
import { openTerminal } from './support/terminal.mjs';
import { needs } from './support/tools.mjs';
import { until } from './support/wait.mjs';
import { openDisplay } from './support/window.mjs';

const needsDesktop = needs('weston', 'Xvfb', 'xdotool', 'tmux');
const withoutEgl = { SDL_EGL_LIBRARY: 'absent', SDL_VULKAN_LIBRARY: 'absent' };

/** Gives the variables that name a desktop, which lasts until the test `t` ends. */
async function openWayland(t) {
  const env = { XDG_RUNTIME_DIR: tempFolder(), WAYLAND_DISPLAY: 'desktop' };
  const options = ['--backend=headless-backend.so', '--shell=kiosk-shell.so', '--no-config', '--socket=desktop'];
  const weston = spawn('weston', options, {
    env: { PATH: process.env.PATH, XDG_RUNTIME_DIR: env.XDG_RUNTIME_DIR },
    stdio: 'ignore',
  });
  const ended = once(weston, 'exit');
  t.after(() => weston.kill() && ended);
  await until(() => existsSync(join(env.XDG_RUNTIME_DIR, env.WAYLAND_DISPLAY)), 'Weston');
  return env;
}

test('with both displays the window opens on X11, which needs no EGL', needsDesktop, async (t) => {
  const display = await openDisplay(t);
  const window = await display.open(t, [], { env: { ...(await openWayland(t)), ...withoutEgl } });
  await window.titled(/Wickdelve/);
});

test('with Wayland alone the window opens there', needsDesktop, async (t) => {
  const game = start(t, [], { env: { ...(await openWayland(t)), WAYLAND_DEBUG: 'client' } });
  await until(
    () => /set_title\("Wickdelve"\)[^]*wl_surface.\d+\.attach\(wl_buffer/.test(game.stderr),
    () => `a frame, after:\n${game.stderr.slice(-500)}`,
  );
});

test('with Wayland alone and no EGL the game plays in the terminal', needsDesktop, async (t) => {
  const env = { ...(await openWayland(t)), ...withoutEgl };
  await (await openTerminal(t, [], { env })).shows(/Descent/);
  const { status, stderr } = run(['--ui', 'window'], { env });
  assert.equal(status, 1);
  assert.match(stderr, /needs EGL or Xwayland.*try --ui terminal/);
});
