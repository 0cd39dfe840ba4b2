// Whom the words after "stats" mean.
import { playerIdentity, searchForm, shownName } from '../../../lib/model/names.js';
import type { PlayerList } from '../../../lib/model/types.js';
import { hasWords } from '../../../lib/text/namesakes.js';
import { findPlayers } from '../../shared/operations/find-players.js';
import { perform } from '../../shared/operations/operation.js';
import { boardName, type Reply, spelt, toCaller } from '../reply.js';
import { lineOf, wordsOf } from '../words.js';
import type { Turn } from './command.js';

export type Member = PlayerList['players'][number];

/** A mention as Slack and Discord send it, or an id that a reply has offered. */
const CERTAIN_ID = /^<@!?([^|>]+).*>$|^id (.+)$/;

const MOST_OFFERED = 5;

/** A name as it reads in a command, which loses emoji and the marks around each word. */
const asTyped = (name: string): string => searchForm(wordsOf(lineOf(name)).join(' '));

/** The one member who is meant, or else the reply that asks again. */
export async function findMember(
  { call, scope, style }: Turn,
  words: string,
): Promise<Member | Reply> {
  const id = CERTAIN_ID.exec(words)?.slice(1).join('');
  const name = id ?? words.replace(/^@(?=.)/, '');
  const { players } = await perform(call, findPlayers, { room: scope.room, name });
  const hasId = ({ player }: Member): boolean => asTyped(player) === searchForm(name);
  const isCalled = (who: Member): boolean =>
    hasId(who) || asTyped(shownName(who)) === searchForm(name);
  const tests = id
    ? [({ player }: Member) => playerIdentity(player) === playerIdentity(id), hasId]
    : [isCalled, (who: Member) => hasWords(asTyped(shownName(who)), name)];
  const [first, ...others] =
    tests.map((test) => players.filter(test)).find(({ length }) => length) ?? [];
  if (!first)
    return toCaller(
      spelt('I know no games of anyone so called. Give a name that "top all" shows.', style),
    );
  if (others.length === 0) return first;

  const offers = [first, ...others]
    .slice(0, MOST_OFFERED)
    .map((who) => `• ${boardName(style)(who)}: "${style.command(`stats id ${who.player}`)}"`);
  return {
    ...toCaller('Which one? The latest to play is first:', ...offers),
    firstLineWithNames: 0,
  };
}
