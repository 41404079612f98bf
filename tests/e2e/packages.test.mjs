// What `make package` left in build/dist, unpacked somewhere else and played.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { needs } from './support/tools.mjs';

// The helpers start this link, as a player would start one on the PATH.
const link = join(mkdtempSync(join(tmpdir(), 'wickdelve-')), 'wickdelve');
process.env.WICKDELVE_BIN = link;
after(() => rmSync(dirname(link), { recursive: true }));
const { root, run, tempFolder } = await import('./support/program.mjs');
const { needsTerminal, openTerminal } = await import('./support/terminal.mjs');
const { needsDisplay, openDisplay } = await import('./support/window.mjs');
const { siteFiles } = await import('./web/site.mjs');

const output = (tool, ...args) => execFileSync(tool, args, { encoding: 'utf8' });
const text = (...path) => readFileSync(join(...path), 'utf8');
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

function built(ending) {
  const dist = join(root, 'build/dist');
  const name = existsSync(dist) && readdirSync(dist).find((each) => each.endsWith(ending));
  assert.ok(name, `build/dist has no ${ending}: run make package`);
  return join(dist, name);
}

const environmentFolder = process.env.WICKDELVE_ENV ?? join(root, '.env/native');
const buildPaths = [root, environmentFolder].filter(existsSync).flatMap((path) => [path, realpathSync(path)]);
const licenses = JSON.parse(text(root, 'licenses/index.json'));

function describePackage(name, options, unpack, declareOwnTests = () => {}) {
  describe(name, options, () => {
    let prefix;
    before(() => {
      prefix = unpack(join(tempFolder({ 'a new place/note': '' }), 'a new place'));
      rmSync(link, { force: true });
      symlinkSync(join(prefix, 'bin/wickdelve'), link);
    });

    test('names no folder of the machine that built it, and anyone can read it', () => {
      for (const file of filesIn(prefix)) {
        const bytes = readFileSync(file);
        for (const path of buildPaths) assert.ok(!bytes.includes(path), `${file} names ${path}`);
        assert.equal(statSync(file).mode & 0o026, 0o004, file);
      }
    });

    test('takes only the C library from the system, and has the licence of every other part', () => {
      const linked = [...output('ldd', join(prefix, 'bin/wickdelve')).matchAll(/(\S+) => (.*) \(/g)];
      const bundled = linked.filter(([, , path]) => path.startsWith(prefix)).map(([, library]) => library);
      for (const [, library] of linked.filter(([, each]) => !bundled.includes(each))) {
        assert.match(library, /^lib(c|m|dl|rt|pthread)\.so/);
      }
      assert.deepEqual(bundled.toSorted(), readdirSync(join(prefix, 'lib/wickdelve')).sort());

      const includes = filesIn(join(root, 'src')).flatMap((file) => [...text(file).matchAll(/#include <(\w+)\/.*hpp>/g)]);
      const headers = includes.map(([, folder]) => folder).filter((folder) => folder !== 'wickdelve');
      const copyright = text(prefix, 'share/doc/wickdelve/copyright');
      for (const part of new Set([...bundled, ...headers, 'utf8', 'SourceCodePro-Regular', 'game-icons'])) {
        const work = licenses.find(({ covers }) => covers.includes(part.split('.')[0]));
        assert.ok(copyright.includes(`\n${work?.name}\n`), part);
        for (const each of work.texts) {
          assert.equal(text(prefix, 'share/wickdelve/licenses', each), text(root, 'licenses', each));
        }
      }
    });

    test('plays in a window, with no library from the build', needsDisplay, async (t) => {
      const window = await (await openDisplay(t)).open(t, ['roam', 'tallow']);
      const loaded = text(`/proc/${window.pid}/maps`);
      assert.ok(loaded.includes(join(prefix, 'lib/wickdelve/libSDL3')));
      for (const path of buildPaths) assert.ok(!loaded.includes(path), path);
    });

    test("plays in a terminal, from the system's description of it", needsTerminal, async (t) => {
      const terminal = await openTerminal(t, ['roam', 'tallow'], { env: { TERM: 'xterm-256color' } });
      await terminal.shows(/You are /);
    });

    test('has what a maker needs, and exports each of its packs', () => {
      const share = join(prefix, 'share/wickdelve');
      for (const folder of ['docs', 'packs', 'schemas']) {
        assert.deepEqual(readdirSync(join(share, folder)), readdirSync(join(root, folder)));
      }
      const cwd = tempFolder();
      const packs = filesIn(join(share, 'packs')).filter((file) => basename(file) === 'pack.json');
      for (const pack of packs) {
        const { status, stderr } = run(['export', dirname(pack), '-o', 'game.html'], { cwd });
        assert.equal(status, 0, stderr);
      }
      assert.match(text(cwd, 'game.html'), /<meta name="wickdelve-game"/);
      assert.match(text(share, 'web/workshop.html'), /<title>Wickdelve workshop/);
      assert.match(text(share, 'web/workshop-licenses.txt'), /@codemirror\/view[^]*vscode-json-languageservice|vscode-json-languageservice[^]*@codemirror\/view/);
    });

    declareOwnTests(() => prefix);
  });
}

describePackage('the archive', {}, (folder) => {
  output('tar', '-xpzf', built('.tar.gz'), '-C', folder);
  return join(folder, basename(built('.tar.gz'), '.tar.gz'));
});

function unpackDeb(folder) {
  output('dpkg-deb', '--extract', built('.deb'), folder);
  return join(folder, 'usr');
}

describePackage('the .deb', needs('dpkg-deb'), unpackDeb, (prefix) => {
  test('has a desktop entry whose command and icon are there', needs('desktop-file-validate'), () => {
    const entry = join(prefix(), 'share/applications/wickdelve.desktop');
    assert.equal(output('desktop-file-validate', entry), '');
    const field = (name) => text(entry).match(new RegExp(`^${name}=(.*)`, 'm'))[1];
    assert.equal(run([...field('Exec').split(' ').slice(1), '--help']).status, 0);
    assert.ok(existsSync(join(prefix(), `share/icons/hicolor/scalable/apps/${field('Icon')}.svg`)));
  });

  test('has a manual page with every command, and an entry for each of its flags', () => {
    const manual = gunzipSync(readFileSync(join(prefix(), 'share/man/man6/wickdelve.6.gz')));
    const sections = manual.toString().replaceAll('\\-', '-').split('\n.SS wickdelve ').slice(1);
    const commands = run(['--help']).stdout.match(/(?<=^ {2})[a-z]+/gm);
    assert.deepEqual(
      sections.map((section) => section.split(' ')[0]),
      commands,
    );
    commands.forEach((command, i) => {
      const flags = run([command, '--help']).stdout.match(/(?<=^ {2}(-[a-gi-z],| {3}) {5})--[a-z]+/gm);
      assert.deepEqual(sections[i].match(/(?<=^\.TP\n\.B (-\w, )?)--[a-z]+/gm), flags, command);
    });
  });

  test('depends on a C library as new as its files ask for', () => {
    const programs = [join(prefix(), 'bin/wickdelve'), ...filesIn(join(prefix(), 'lib'))];
    const asked = programs.flatMap((file) => readFileSync(file, 'latin1').match(/(?<=GLIBC_2\.)\d+/g) ?? []);
    const [, promised] = output('dpkg-deb', '--field', built('.deb'), 'Depends').match(/libc6 \(>= 2\.(\d+)\)/);
    assert.ok(asked.length > 0 && Math.max(...asked) <= Number(promised));
  });
});

test('the zip is the site, with index.html at its top', () => {
  const files = Object.entries(unzipSync(readFileSync(built('-web.zip'))));
  assert.deepEqual(new Map(files.map(([name, bytes]) => [name, Buffer.from(bytes)])), siteFiles());
});
