// Unpacks what the workshop needs, and then starts it.

import { messageOf } from '../src/failures';
import { byId } from './dom';
import { unpackSources } from './packed';

unpackSources()
  .then(() => import('./main'))
  .catch((cause: unknown) => {
    byId('verdict').textContent = `The workshop could not start (${messageOf(cause)}). It needs a browser from 2023 or later.`;
    reportError(cause);
  });
