// What `check` says of the draft.

import { byId, counted, make } from '../dom';
import type { Problem } from '../tools/answers';

export function showProblems(problems: Problem[], goTo: (problem: Problem) => void): void {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity }) => severity !== 'error');
  const counts = [errors.length > 0 && counted(errors.length, 'error'), warnings.length > 0 && counted(warnings.length, 'warning')];
  const verdict = `${counts.filter(Boolean).join(', ') || 'No problems'}.${errors.length > 0 ? ' The game has not taken this change.' : ''}`;
  // Left alone if it is the same, so that a screen reader does not repeat it at every key.
  if (byId('verdict').textContent !== verdict) byId('verdict').textContent = verdict;
  byId('verdict').className = errors.length > 0 ? 'error' : warnings.length > 0 ? '' : 'good';
  const itemFor = (problem: Problem) => {
    const onclick = () => {
      goTo(problem);
    };
    const place = make('span', { className: problem.severity }, `${problem.file}:${problem.line} `);
    return make('li', {}, make('button', { type: 'button', onclick }, place, problem.message));
  };
  byId('problem-list').replaceChildren(...[...errors, ...warnings].map(itemFor));
}
