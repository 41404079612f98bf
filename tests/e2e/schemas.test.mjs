// Holds the schemas and the loader together, with a real validator.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { test } from 'node:test';

import Ajv from 'ajv';

import { root, run, tempFolder } from './support/program.mjs';

const withoutComments = (text) => text.replace(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[\s\S]*?\*\//g, '$1');
const readJson = (path) => JSON.parse(withoutComments(readFileSync(join(root, path), 'utf8').replace(/^\uFEFF/, '')));
const jsonFilesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith('.json') && !/(^|\/)\./.test(name))
    .map((name) => join(folder, name))
    .sort();

const ajv = new Ajv({ strictKeywords: true, extendRefs: 'fail' });
const validators = Object.fromEntries(
  ['pack', 'content', 'map', 'terrain-types'].map((name) => [name, ajv.compile(readJson(`schemas/${name}.schema.json`))]),
);

function validatorFor(path, json) {
  if (basename(path) === 'pack.json') return validators.pack;
  if (basename(path) === 'terrainTypes.json') return validators['terrain-types'];
  return /(^|\/)maps\//.test(path) || json.terrainRows ? validators.map : validators.content;
}

const problemsOf = (path) => JSON.parse(run(['check', path, '--json']).stdout).problems;

test('every pack in the repository passes the schemas and the loader', () => {
  const files = [...jsonFilesIn('packs'), ...jsonFilesIn('tests/fixtures/packs')];
  const manifests = files.filter((path) => basename(path) === 'pack.json');
  assert.ok(manifests.length >= 3);
  for (const path of manifests) assert.deepEqual(problemsOf(dirname(path)), [], path);
  for (const path of files) {
    const json = readJson(path);
    const validate = validatorFor(path, json);
    assert.ok(validate(json), `${path}: ${ajv.errorsText(validate.errors)}`);
  }
});

test('maps get the same verdict from both, and so does what convert prints', () => {
  const good = ['every-field', 'valley/map', 'valley/terrainTypes', 'awkward/notepad', 'awkward/markup', 'awkward/wide-bytes'];
  for (const name of [...good, 'awkward/misspelt-field', 'awkward/quoted-boolean']) {
    const path = `tests/fixtures/maps/${name}.json`;
    assert.equal(validatorFor(path, {})(readJson(path)), good.includes(name), name);
  }
  for (const map of ['tallow', 'tests/fixtures/maps/every-field.json']) {
    assert.ok(validators.map(JSON.parse(run(['convert', map]).stdout)), ajv.errorsText(validators.map.errors));
  }
});

test('an editor can explain every field of an entry', () => {
  const { definitions } = readJson('schemas/pack.schema.json');
  const { health, behaviours } = definitions.MonsterEntry.properties;
  assert.deepEqual([health.minimum, health.maximum, health.default], [1, 10000, 1]);
  assert.match(behaviours.description, /in order/);
  assert.ok(definitions.monsterId.examples.includes('rat'));
});

function seededDraws(first) {
  let seed = first + 1000 * Number(process.env.WICKDELVE_FIRST_SEED ?? 0);
  const below = (count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
  return (list) => list[below(list.length)];
}

const isCollection = (value) => typeof value === 'object' && value !== null;
const slotsIn = (holder) =>
  Object.keys(holder).flatMap((key) => [[holder, key], ...(isCollection(holder[key]) ? slotsIn(holder[key]) : [])]);

const numbers = [-10001, -401, -101, -9, -2, -1, 0, 1, 2, 1.5, 9, 12, 13, 24, 25, 60, 61, 100, 101, 401, 1001, 10000, 10001];
const texts = ['', 'x', 'é', '\n', 'two words', 'NaVy', '#abc', '#abcd', 'self', 'damage', 'flee', 'x'.repeat(4097)];
const others = [null, true, [], {}, [1, 2], [1, 2, 3], ['x'], [{}], [null], 3, 'x'];

/** A copy of `original` with one thing changed somewhere inside it. */
function mutated(original, pick) {
  const copy = structuredClone(original);
  const [holder, key] = pick(slotsIn(copy));
  const value = holder[key];
  const replace = (choices) => () => (holder[key] = structuredClone(pick(choices)));
  pick([
    replace(others),
    replace(typeof value === 'number' ? numbers : texts),
    replace(typeof value === 'number' ? numbers : texts),
    () => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
    () => (Array.isArray(holder) ? holder.push(...Array(value?.id ? 1 : pick([1, 3, 32, 200])).fill(value)) : (holder[`${key}z`] = value)),
    () => (holder[Array.isArray(holder) ? key : pick(['remove', 'radius', 'turns', 'name', 'glyph'])] = pick(others)),
  ])();
  return copy;
}

// The loader's words for what is wrong with a value in itself. The rest need the other entries, or arithmetic.
const aboutShape =
  /unknown field|must be (?!in )|cannot be "|is not a colour|needs the field|needs "formatVersion|newer Wickdelve|not a map|cannot hold spaces|in a list|characters$|control character/;
const isRangeOutOfOrder = /^(?!"health").* from [1-9]\d* to 10000, not \d{1,4}$/;

/** Checks the files as one pack, and compares the verdicts on those that are `judged`. */
function compareVerdicts(files, judged, tally, { mayInherit }) {
  const folder = tempFolder(Object.fromEntries(Object.entries(files).map(([name, json]) => [name, typeof json === 'string' ? json : JSON.stringify(json)])));
  const errors = problemsOf(folder).filter(({ severity }) => severity === 'error');
  assert.ok(errors.length < 1000);
  for (const name of judged) {
    const messages = errors.filter(({ file }) => relative(folder, file) === name).map(({ message }) => message);
    const validate = validatorFor(name, {});
    const shown = `${name} ${JSON.stringify(files[name]).slice(0, 1500)}\n`;
    if (validate(files[name])) {
      const unseen = messages.filter(
        (message) =>
          aboutShape.test(message) &&
          !isRangeOutOfOrder.test(message) &&
          !(mayInherit && /needs the field "(glyph|element|starts|capacity|how|says|rule|floor)"/.test(message)),
      );
      assert.deepEqual(unseen, [], `${shown}only the loader refuses it`);
      tally.accepted += messages.length === 0 ? 1 : 0;
    } else {
      assert.notDeepEqual(messages, [], `${shown}only the schema refuses it: ${ajv.errorsText(validate.errors)}`);
      tally.refused += 1;
    }
  }
}

function assertBothVerdicts(tally, least) {
  assert.ok(tally.accepted >= least && tally.refused >= least, JSON.stringify(tally));
}

const mod = { formatVersion: 1, extends: 'core' };

test("changes to each of the core pack's entries get the same verdict from both", () => {
  const entries = jsonFilesIn('packs/core')
    .filter((path) => !path.includes('/maps/'))
    .flatMap((path) => Object.entries(readJson(path)))
    .flatMap(([section, given]) => {
      if (section === 'terrainTypes') return Object.entries(given).map(([key, entry]) => ({ [section]: { [key]: entry } }));
      if (section === 'descent') return [{ descent: given }];
      return Array.isArray(given) && given[0]?.id ? given.map((entry) => ({ [section]: [entry] })) : [];
    });
  const tally = { accepted: 0, refused: 0 };
  for (let seed = 1; seed <= 8; seed++) {
    const pick = seededDraws(seed);
    const inside = (file) => Object.fromEntries(Object.entries(file).map(([section, given]) => [section, mutated(given, pick)]));
    const files = Object.fromEntries(entries.map((file, index) => [`${index}.json`, inside(file)]));
    // What belongs to a removed entry goes with it, unread.
    const entryIn = (name) => Object.values(files[name])[0]?.[0];
    const removed = Object.keys(files).map(entryIn).filter((entry) => entry?.remove === true).map(({ id }) => id);
    const isRead = (name) => ![entryIn(name)?.prospect, entryIn(name)?.region].some((owner) => owner && removed.includes(owner));
    compareVerdicts({ ...files, 'pack.json': mod }, Object.keys(files).filter(isRead), tally, { mayInherit: true });
  }
  assertBothVerdicts(tally, 500);
});

test('changes to a map and to its terrain get the same verdict from both', () => {
  const map = readJson('tests/fixtures/maps/every-field.json');
  const pick = seededDraws(1);
  const files = {};
  const rows = {};
  for (let index = 0; index < 400; index++) {
    files[`maps/${index}.json`] = mutated(map, pick);
    files[`maps/${index}/terrainTypes.json`] = mutated(map.terrainTypes, pick);
    rows[`maps/${index}/rows.txt`] = '.';
  }
  const tally = { accepted: 0, refused: 0 };
  compareVerdicts({ ...files, ...rows, 'pack.json': mod }, Object.keys(files), tally, { mayInherit: false });
  assertBothVerdicts(tally, 100);
});

test('changes to a pack.json get the same verdict from both, alone and extending', () => {
  const alone = { ...readJson('tests/fixtures/packs/standalone/pack.json'), monsters: [{ id: 'hen', glyph: 'h' }] };
  const shed = readJson('tests/fixtures/packs/standalone/maps/shed.json');
  const extending = { ...readJson('packs/core/pack.json'), ...mod };
  const pick = seededDraws(1);
  const tally = { accepted: 0, refused: 0 };
  for (let round = 0; round < 60; round++) {
    compareVerdicts({ 'pack.json': mutated(alone, pick), 'maps/shed.json': shed }, ['pack.json'], tally, { mayInherit: false });
    compareVerdicts({ 'pack.json': mutated(extending, pick) }, ['pack.json'], tally, { mayInherit: true });
  }
  assertBothVerdicts(tally, 15);
  assert.ok(!validators.pack({ ...alone, monsters: [{ id: 'hen' }] }));
  assert.ok(validators.pack({ ...mod, monsters: [{ id: 'rat', attack: null }, { id: 'hound', remove: true }] }));
});
