// Firefox and WebKit, driven by plain WebDriver, since Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tempFolder } from '../support/program.mjs';
import { findTool, needs } from '../support/tools.mjs';
import { until } from '../support/wait.mjs';
import { openDisplay } from '../support/window.mjs';

/** With those that geckodriver sets, these turn off Firefox's updates, reports and other requests of its own. */
const quietFirefox = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.remote.enabled': false,
  'browser.topsites.contile.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

export const firefox = {
  name: 'Firefox',
  needs: needs('firefox-esr', 'geckodriver'),
  driver: (port, home) => ['geckodriver', `--port=${port}`, '--websocket-port=0', `--profile-root=${home}`],
  environment: () => ({ MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1', MOZ_CRASHREPORTER_DISABLE: '1' }),
  capabilities: () => ({
    'moz:firefoxOptions': { binary: findTool('firefox-esr'), args: ['-headless'], prefs: quietFirefox },
  }),
};

export const webkit = {
  name: 'WebKit',
  needs: needs('WebKitWebDriver', 'Xvfb'),
  driver: (port) => ['WebKitWebDriver', `--port=${port}`],
  environment: async (t) => ({
    DISPLAY: (await openDisplay(t, { size: [1400, 900] })).name,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
  }),
  capabilities: () => ({}),
};

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listening(server);
  await once(server.close(), 'close');
  return port;
}

async function request(method, url, body) {
  const headers = { 'Content-Type': 'application/json' };
  const signal = AbortSignal.timeout(120_000);
  const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Starts a browser that lasts until the test `t` ends, and gives `send(command, body)`. */
export async function openSession(t, engine) {
  const closers = [];
  // Registered first, so that the browser goes before its display.
  t.after(async () => {
    for (const close of closers.reverse()) await close();
  });

  // Whatever is not for this machine goes to a proxy that hangs up.
  const deadEnd = createServer((socket) => socket.destroy()).unref();
  const address = `127.0.0.1:${await listening(deadEnd)}`;
  const proxy = { proxyType: 'manual', httpProxy: address, sslProxy: address, noProxy: ['127.0.0.1', 'localhost'] };

  const [port, home] = [await freePort(), tempFolder()];
  const [program, ...options] = engine.driver(port, home);
  const env = { PATH: process.env.PATH, HOME: home, DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
  const driver = spawn(program, options, { env: { ...env, ...(await engine.environment(t)) }, stdio: 'ignore' });
  const ended = once(driver, 'exit');
  const root = `http://127.0.0.1:${port}`;
  closers.push(() => driver.kill() && ended);

  await until(() => request('GET', `${root}/status`), program);
  const capabilities = { alwaysMatch: { proxy, ...engine.capabilities() } };
  const session = `${root}/session/${(await request('POST', `${root}/session`, { capabilities })).sessionId}`;
  closers.push(() => request('DELETE', session).catch((failure) => t.diagnostic(failure.message)));
  const send = (command, body = {}) => request('POST', `${session}/${command}`, body);
  await send('window/rect', { width: 1280, height: 800 });
  return send;
}
