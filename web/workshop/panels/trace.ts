// The triggers and effects of the last turn, and what stopped those that did not happen.

import { byId, make } from '../dom';
import type { TraceLine } from '../game/messages';

function itemFor({ owner, isTrigger, what, target, stoppedBy, times }: TraceLine): HTMLElement {
  return make(
    'li',
    { className: isTrigger ? '' : 'effect' },
    make('b', { className: stoppedBy ? 'error' : 'good' }, stoppedBy ? 'Stopped ' : 'Ran '),
    owner && `${owner}: `,
    make('code', {}, what),
    target && ` on ${target}`,
    times > 1 && ` (${times} times)`,
    stoppedBy && make('div', { className: 'warning' }, stoppedBy),
  );
}

export function showTrace(lines: TraceLine[], hasPlayed: boolean): void {
  const nothing = hasPlayed
    ? 'No trigger or effect came up in the last turn.'
    : 'Click the game and play. The triggers and effects of each turn are listed here, with the reason for any that did not happen.';
  byId('trace').replaceChildren(lines.length > 0 ? make('ol', {}, ...lines.map(itemFor)) : make('p', { className: 'faint' }, nothing));
}
