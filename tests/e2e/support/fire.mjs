// A pack that opens on a hall full of fire that never goes out, with smoke, water and a few sleepers.
import { tempFolder } from './program.mjs';

const rows = [
  '#########################',
  '#..^^^^.....^^^....~~~~.#',
  '#.^^^^^^..s..^^^^..~~~~~#',
  '#..^^^^..sss..^^^...~~~.#',
  '#...^^..^^s.........r...#',
  '#.r....^^^^...^^^..^^^..#',
  '#..^^^..^.....^^^.^^^^^.#',
  '#.^^^^^.....@......^^^..#',
  '#..^^^...^.....r........#',
  '#~~.....^^^...^^..^^^^..#',
  '#~~~...^^^^^.^^^^..^^^^.#',
  '#~~~~...^^^...^^.ss.^^..#',
  '#.~~..r..........sss...>#',
  '#########################',
];
const terrainTypes = {
  '#': { fg: '#c08068', description: 'a wall', isPassable: false },
  '.': { fg: '#8c7860', description: 'earth' },
  '>': { fg: 'white', description: 'a way out', role: 'goal' },
  '~': { fg: '#5898e0', bg: '#102858', description: 'water', footing: 'wading' },
  s: { fg: '#908c90', description: 'smoke', layer: 'air' },
  '^': {
    fg: '#ffe040',
    bg: '#b03000',
    description: 'fire',
    isHarmful: true,
    gives: 'fire',
    glow: { radius: 3, color: '#ff7020' },
  },
};
const pack = {
  formatVersion: 1,
  title: 'Fire',
  player: { health: 20, unarmed: { damage: 1 } },
  callings: [{ id: 'walker', oil: 900 }],
  lanternSettings: [{ id: 'shut' }, { id: 'open', radius: 4 }],
  lantern: { starts: 'open', color: '#ffc478', capacity: 900 },
  elements: [{ id: 'fire' }],
  monsters: [{ id: 'rat', glyph: 'r', health: 5, sleeps: 100 }],
  terrainTypes,
  regions: [{ id: 'hall', name: 'The Hall', materials: { wall: '#', floor: '.', exit: '>' }, floors: [{ map: 'hall' }] }],
};
const map = { lighting: 'dark', start: { x: 12, y: 7 }, terrainRows: rows.map((row) => row.replace('@', '.')) };

export const firePack = () => tempFolder({ 'pack.json': JSON.stringify(pack), 'maps/hall.json': JSON.stringify(map) });
