// Plays a fixed list of requests through `wickdelve bot`.
import assert from 'node:assert/strict';
import { run } from './program.mjs';

/** The last reply, with `log`, which holds all that was said. Every request must be accepted. */
export function playThrough(args, requests, options = {}) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join('');
  const { status, stdout, stderr } = run(['bot', '--seed', '1', ...args], { ...options, input });
  assert.equal(status, 0, stderr);
  const replies = stdout.trim().split('\n').map((line) => JSON.parse(line));
  const log = replies.flatMap((reply) => reply.messages).join('\n');
  replies.forEach((reply, index) => assert.ok(reply.ok, `${JSON.stringify(requests[index - 1])}: ${reply.error}\n${log}`));
  return { ...replies.at(-1), log };
}
