// The built site, and a server for it on this machine.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../support/program.mjs';

export const siteFolder = join(root, 'build/web');

const types = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

/** Name → bytes. */
export function siteFiles() {
  return new Map(readdirSync(siteFolder).map((name) => [name, readFileSync(join(siteFolder, name))]));
}

/** What a server at gzip's usual level would send for every file of the site that a player loads. */
export function gzippedSize() {
  return [...siteFiles()].filter(([name]) => !name.startsWith('workshop')).reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
}

/**
 * Serves the site under a sub-path, with the long cache lifetime that pins players to an old version elsewhere.
 * `files` may be changed; `missed` lists the paths that were asked for and are not the site's.
 */
export async function serveSite() {
  const folder = '/some/sub%20path/';
  const site = { files: siteFiles(), missed: [], isDown: false };
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.replace(folder, '') || 'index.html';
    if (!site.files.has(name)) {
      site.missed.push(pathname);
      return response.writeHead(404).end();
    }
    response.writeHead(200, { 'Content-Type': types[extname(name)], 'Cache-Control': 'max-age=86400' });
    response.end(site.files.get(name));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  site.url = `http://127.0.0.1:${server.address().port}${folder}`;
  site.otherUrl = site.url.replace('127.0.0.1', 'localhost'); // to a browser, another site
  site.close = () => server.close().closeAllConnections();
  return site;
}
