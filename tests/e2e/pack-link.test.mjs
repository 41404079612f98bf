// Damaged and hostile links to a pack, read by the workshop's own code with no browser.
// Each must give a pack's files or a sentence for the maker, quickly and within the limits of docs/workshop.md.
// WICKDELVE_SEEDS sets the number of cases for each kind of damage.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { unzipSync, zipSync } from 'fflate';
import { root, tempFolder } from './support/program.mjs';

const seeds = Number(process.env.WICKDELVE_SEEDS ?? 100);
const most = { bytes: 64 << 20, files: 5000, characters: 32_000, cpuSeconds: 5 };

const outfile = join(tempFolder(), 'opening.mjs');
buildSync({ entryPoints: [join(root, 'web/workshop/drafts/opening.ts')], bundle: true, format: 'esm', outfile });
const { packInLink } = await import(pathToFileURL(outfile));
File.prototype.webkitRelativePath = ''; // as in a browser, for a file that is in no chosen folder

const link = readFileSync(join(root, 'tests/fixtures/workshop/first-game.link'), 'utf8').trim();
const linkTo = (zip) => `#pack=${Buffer.from(zip).toString('base64url')}`;
const goodZip = () => Buffer.from(link.slice('#pack='.length), 'base64url');
const goodFiles = unzipSync(goodZip());
const zipWith = (files) => Buffer.from(zipSync({ ...goodFiles, ...files }));

const damaged = /^The pack in this link is damaged\./;
const refusals = [damaged, /which is the limit\.$/, /^This link is past the limit/, /^The pack has (a file|two files) called /];

// Where the fields are in an entry of a zip's directory, and in the record that ends the zip.
const entryField = { method: 10, packedSize: 20, size: 24, nameLength: 28, place: 42, name: 46 };
const endField = { entries: 8, allEntries: 10, directorySize: 12, directory: 16 };
const endOf = (zip) => zip.length - 22;

/** The directory's entries. They share the zip's memory, so a change to one changes the zip. */
function entriesOf(zip) {
  const entries = [];
  for (let at = zip.readUInt32LE(endOf(zip) + endField.directory); at < endOf(zip); at += entries.at(-1).length) {
    entries.push(zip.subarray(at, at + entryField.name + zip.readUInt16LE(at + entryField.nameLength)));
  }
  return entries;
}

function renamed(entry, name) {
  const copy = Buffer.concat([entry.subarray(0, entryField.name), Buffer.from(name)]);
  copy.writeUInt16LE(Buffer.byteLength(name), entryField.nameLength);
  return copy;
}

function withMoreEntries(zip, more) {
  const longer = Buffer.concat([zip.subarray(0, endOf(zip)), ...more, zip.subarray(endOf(zip))]);
  const add = (field, amount) => longer.writeUInt16LE(longer.readUInt16LE(endOf(longer) + field) + amount, endOf(longer) + field);
  add(endField.entries, more.length);
  add(endField.allEntries, more.length);
  add(endField.directorySize, longer.length - zip.length);
  return longer;
}

/** With the two records by which Zip64 declares any number of entries. */
function declaringEntries(zip, count) {
  const records = Buffer.alloc(56 + 20);
  records.writeUInt32LE(0x06064b50, 0);
  records.writeUInt32LE(count, 32);
  records.writeUInt32LE(zip.readUInt32LE(endOf(zip) + endField.directory), 48);
  records.writeUInt32LE(0x07064b50, 56);
  records.writeUInt32LE(endOf(zip), 56 + 8);
  return Buffer.concat([zip.subarray(0, endOf(zip)), records, zip.subarray(endOf(zip))]);
}

function diceFor(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const oddNumbers = [0, 1, 0xffff, most.bytes - 1, most.bytes, most.bytes + 1, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];
const oddParts = ['..', '.', '', 'x', 'maps', 'C:', '__proto__', '__MACOSX', 'a\0b', '<b>', '蛾', 'limit', 'x'.repeat(300), 'pack.json'];

/** Each makes a link. */
const damages = {
  'cut short': ({ below }) => link.slice(0, below(link.length)),
  'with a character changed': ({ below, pick }) => {
    const at = below(link.length);
    return link.slice(0, at) + pick(['', 'A', '_', '=', ' ', '%20', '\n', '蛾']) + link.slice(at + 1);
  },
  'with bits flipped': ({ below }) => {
    const zip = goodZip();
    for (let flips = below(8); flips >= 0; flips--) zip[below(zip.length)] ^= 1 << below(8);
    return linkTo(zip);
  },
  'with false sizes, places and counts': ({ below, pick }) => {
    const zip = goodZip();
    const number = below(2) ? pick(oddNumbers) : below(2 ** below(33));
    if (below(4) === 0) return linkTo(declaringEntries(zip, number));
    pick(entriesOf(zip)).writeUInt32LE(number, pick([entryField.packedSize, entryField.size, entryField.place]));
    return linkTo(zip);
  },
  'with odd names': ({ below, pick }) => {
    const parts = Array.from({ length: 1 + below(3) }, () => pick(oddParts));
    const name = parts.join(pick(['/', '\\'])) + pick(['', '.json', '.txt', '/pack.json']);
    return linkTo(zipWith({ [`./${name}`.slice(2 * below(2))]: Buffer.from('{}') }));
  },
  'with an entry repeated': ({ below, pick }) => {
    const zip = goodZip();
    const name = pick(Object.keys(goodFiles));
    const again = () => renamed(pick(entriesOf(zip)), pick([name, name.toUpperCase(), `copy${below(9)}.json`]));
    return linkTo(withMoreEntries(zip, Array.from({ length: 1 + below(3) }, again)));
  },
};

/** Gives the files, or the refusal's sentence. */
async function opened(fragment) {
  const began = process.cpuUsage();
  const outcome = await packInLink(fragment).catch((error) => error.message);
  assert.ok(process.cpuUsage(began).user / 1e6 < most.cpuSeconds, 'it hung');
  if (typeof outcome === 'string') {
    assert.ok(refusals.some((refusal) => refusal.test(outcome)), outcome);
    return outcome;
  }
  assert.ok(outcome.has('pack.json') && outcome.size <= most.files);
  assert.ok([...outcome.values()].reduce((sum, contents) => sum + contents.length, 0) <= most.bytes + 1);
  for (const name of outcome.keys()) assert.doesNotMatch(name, /(^|\/)(\.|\/|$)|[\\:\p{Cc}]/u);
  return outcome;
}

const whole = await opened(link);

test('the link itself gives its files', () => {
  assert.deepEqual([...whole.keys()], Object.keys(goodFiles));
});

for (const [name, damage] of Object.entries(damages)) {
  test(`a link ${name} gives files or a refusal`, async () => {
    for (let seed = 1; seed <= seeds; seed++) {
      try {
        const files = await opened(damage(diceFor(seed)));
        // A name may be damaged unnoticed, since no checksum covers it, but what a file holds may not.
        if (typeof files === 'string' || name === 'with odd names') continue;
        for (const [path, contents] of files) assert.ok([...whole.values()].includes(contents), `${path} is garbled`);
      } catch (cause) {
        assert.fail(`seed ${seed}: ${cause.message}`);
      }
    }
  });
}

test('many entries that share one stream, and each declare it tiny, are refused at once', async () => {
  const zip = zipWith({ 'vast.txt': Buffer.alloc(8 << 20) });
  const vast = entriesOf(zip).at(-1);
  vast.writeUInt32LE(1, entryField.size);
  const fragment = linkTo(withMoreEntries(zip, Array.from({ length: 200 }, (_, index) => renamed(vast, `${index}.txt`))));
  assert.ok(fragment.length <= most.characters);
  assert.match(await opened(fragment), damaged);
});

test('a Zip64 directory is read too', async () => {
  assert.deepEqual(await opened(linkTo(declaringEntries(goodZip(), whole.size))), whole);
});

test('two files of one name are refused by that name', async () => {
  assert.match(await opened(linkTo(zipWith({ 'PACK.JSON': Buffer.from('{}') }))), /two files called pack\.json/);
});

test('a gzipped file counts at its full size', async () => {
  const half = gzipSync(Buffer.alloc(most.bytes / 2 + 1));
  assert.match(await opened(linkTo(zipWith({ 'a.xp': half, 'b.xp': half }))), /64 MiB/);
});

test('a broken file with "limit" in its name is damage, and no limit', async () => {
  assert.match(await opened(linkTo(zipWith({ 'limit.xp': Buffer.from([0x1f, 0x8b, 0]) }))), damaged);
});
