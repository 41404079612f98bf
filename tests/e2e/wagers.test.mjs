// The core pack's chandler, and the dark's offers.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { playThrough } from './support/bot.mjs';
import { tempFolder } from './support/program.mjs';

/** Each floor is one corridor: the chandler is to the west, and the stairs are in the dark to the east. */
function corridor(more = {}) {
  const legend = { '#': 'brick', '.': 'cellarFloor', R: 'chandler', '>': 'stairs' };
  const map = { id: 'corridor', lighting: 'dark', legend, terrainRows: ['#########', '#R@....>#', '#########'] };
  const regions = [{ id: 'cellars', floors: Array(3).fill({ map: 'corridor' }) }];
  const folder = tempFolder({ 'pack.json': JSON.stringify({ formatVersion: 2, extends: 'core', maps: [map], regions, ...more }) });
  return (...requests) => playThrough(['--pack', folder, '--calling', 'warden'], requests.flat());
}

const choose = (option) => ({ do: 'choose', option });
const west = { do: 'move', dir: 'w' };
const lantern = (setting) => ({ do: 'lantern', setting });

test('the chandler greets once, and buys back each of his wares for under half of its price', () => {
  const play = corridor();
  const toShop = [west, choose(0)];
  const shop = play(toShop);
  assert.equal(play(toShop, west).question.id, 'chandlerSells');
  const wares = shop.question.options.filter(({ item }) => item);
  assert.equal(wares.length, 6);
  assert.equal(play(toShop, choose(0)).player.oil, shop.player.oil);
  wares.forEach(({ item, price }, place) => {
    const toCounter = [...toShop, choose(place + 1), choose(0)];
    const { question, player } = play(toCounter);
    assert.equal(player.oil, shop.player.oil - price.oil);
    const paid = play(toCounter, choose(question.options.findIndex((option) => option.item === item))).player.oil - player.oil;
    assert.ok(paid > 0 && paid < price.oil / 2, `${item} sells for ${paid}`);
  });
});

const toOffer = [...Array(5).fill({ do: 'move', dir: 'e' }), lantern('shuttered'), { do: 'wait' }];
const quickDread = { dread: { perTurn: 80 } };

test('the dark makes two offers before the first shade, and no more on that floor once one is taken', () => {
  const play = corridor(quickDread);
  const { question, monsters } = play(toOffer);
  assert.equal(question.options.length, 2);
  assert.deepEqual(monsters, []);
  assert.equal(play(toOffer, choose(0), { do: 'wait' }).question, null);
});

test('each offer clears dread, and has a price of its own that is still there on the next floor', () => {
  const play = corridor({ ...quickDread, questions: [{ id: 'darkOffers', picks: 0 }] });
  const prices = play(toOffer).question.options.map((_, place) => {
    const { player, counters } = play(toOffer, choose(place), lantern('low'), { do: 'descend' });
    assert.equal(player.dread, 0);
    const owed = Object.keys(counters).filter((id) => counters[id] > 0);
    assert.equal(owed.length, 1);
    return owed[0];
  });
  assert.ok(new Set(prices).size >= 10, prices.join());
});
