// Starts a worker with the tools in it.

import { packedText, sources } from '../packed';
import { Remote } from './calls';
import type { ToolFunctions } from './worker';

export type Tools = Remote<ToolFunctions>;

export function startTools(): Tools {
  const tools = new Remote<ToolFunctions>(sources().scripts.tools);
  void tools.call('start', packedText('wasm'), packedText('icons'));
  return tools;
}
