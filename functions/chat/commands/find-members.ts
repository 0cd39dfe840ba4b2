// Whom the words after "stats" may mean.
import { playerIdentity, searchForm, shownName } from '../../../lib/model/names.js';
import type { PlayerList } from '../../../lib/model/types.js';
import { hasWords } from '../../../lib/text/namesakes.js';
import { findPlayers } from '../../shared/operations/find-players.js';
import { perform } from '../../shared/operations/operation.js';
import { lineOf, wordsOf } from '../words.js';
import type { Turn } from './command.js';

export type Member = PlayerList['players'][number];

/** A mention as Slack and Discord send it, or an id that a reply has offered. */
const CERTAIN_ID = /^<@!?([^|>]+).*>$|^id (.+)$/;

/** A name as it reads in a command, which loses emoji and the marks around each word. */
const asTyped = (name: string): string =>
  searchForm(wordsOf(lineOf(name)).join(' ')).replace(/^@(?=.)/, '');

/** Those with just that id or name or, if there are none, those whose name holds the words. */
export async function findMembers({ call, scope }: Turn, words: string): Promise<Member[]> {
  const id = CERTAIN_ID.exec(words)?.slice(1).join('');
  const sought = asTyped(id ?? words);
  // A stored name has marks between its words that the command has lost, so one word is searched for.
  const [name] = sought.split(' ').sort((a, b) => b.length - a.length);
  const { players } = await perform(call, findPlayers, { room: scope.room, name });

  const hasId = ({ player }: Member): boolean => asTyped(player) === sought;
  const exact = players.filter((who) =>
    id
      ? playerIdentity(who.player) === playerIdentity(id)
      : hasId(who) || asTyped(shownName(who)) === sought,
  );
  if (exact.length > 0) return exact;
  return players.filter((who) => (id ? hasId(who) : hasWords(asTyped(shownName(who)), sought)));
}
