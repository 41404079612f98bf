// What the page's address asks for, and links that carry a replay. A fragment never reaches a server.

import { fromBase64Url, gunzip, gzip, toBase64Url } from './bytes';
import { copyAndShow, showNotice } from './notice';
import type { Answer, Bytes, Launch } from './protocol';

const REPLAY = '#replay=';

export function plainAddress(): string {
  return location.href.replace(/[?#].*/, '');
}

export function hasReplay(): boolean {
  return location.hash.startsWith(REPLAY);
}

export function forgetReplay(): void {
  history.replaceState(history.state, '', location.href.replace(/#.*/, ''));
}

async function sharedReplay(): Promise<Bytes | null> {
  if (!hasReplay()) return null;
  try {
    return await gunzip(fromBase64Url(location.hash.slice(REPLAY.length)));
  } catch {
    showNotice('The replay in this link is damaged. The link may have been cut short when it was copied.');
    return null;
  }
}

export async function launchFromAddress(): Promise<Launch> {
  const query = new URLSearchParams(location.search);
  return {
    seed: query.get('seed') || null,
    edition: query.get('edition') || null,
    winter: query.get('winter') || null,
    daily: query.has('daily'),
    roam: query.get('roam'),
    replay: await sharedReplay(),
    workshop: 'workshop',
  };
}

export async function shareLink(replay: Bytes): Promise<Answer> {
  await copyAndShow(plainAddress() + REPLAY + toBase64Url(await gzip(replay)), 'link', ' It holds the whole replay.');
  return { result: 'done' };
}
