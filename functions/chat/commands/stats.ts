import { fairWinRates, isUsual } from '../../../lib/game/odds.js';
import { whoIsMeant } from '../../../lib/model/name-search.js';
import { isSamePlayer, shownName } from '../../../lib/model/names.js';
import type { PlayerList, Standing } from '../../../lib/model/types.js';
import { placeLine } from '../../../lib/text/boards.js';
import { findPlayers } from '../../shared/operations/find-players.js';
import { leaderboard } from '../../shared/operations/leaderboard.js';
import { perform } from '../../shared/operations/operation.js';
import { stats as countStats } from '../../shared/operations/stats.js';
import { shortName } from '../reply.js';
import type { Command, Turn } from './command.js';
import { usageLines } from './help.js';

type Member = PlayerList['players'][number];

const MOST_OFFERED = 5;

/** A mention as Slack and Discord send it, which holds an id. */
const MENTION = /<@!?([^|>]+)[^>]*>/;

async function whoIs(
  { call, scope }: Turn,
  typed: string,
): Promise<{ meant: Member | undefined; candidates: Member[] }> {
  const id = MENTION.exec(typed)?.[1];
  const name = id ?? typed;
  const { players } = await perform(call, findPlayers, { room: scope.room, name });
  return whoIsMeant(name, id ? players.filter(({ player }) => isSamePlayer(player, id)) : players);
}

async function placeThisWeek(
  { call, say }: Turn,
  scope: Turn['scope'],
): Promise<[string, Standing | null]> {
  try {
    const board = await perform(call, leaderboard, scope);
    return [placeLine(say, board), board.standing];
  } catch (error) {
    // If the board fails, the player still gets the rest of their stats.
    const { code } = call.report(error);
    return [code === 'stats_pending' ? say.weekStillCounting : say.weekFailed, null];
  }
}

function askAgain({ say, style }: Turn, members: Member[]): string[] {
  if (members.length === 0) return [say.nobodySoCalled(), ...usageLines(say, stats)];
  const offer = (who: Member): string =>
    `• ${shortName(style)(shownName(who))}: ${say.quoted(`stats ${who.player}`)}`;
  return [say.whichOne, ...members.slice(0, MOST_OFFERED).map(offer)];
}

export const stats: Command<string | null> = {
  name: 'stats',
  aliases: ['rank', 'me'],
  audience: 'caller',
  isPersonal: true,
  parse({ name, words, typed }) {
    if (!typed || words.join(' ') === 'me') return { argument: null };
    return name === 'me' ? {} : { argument: typed, isLoose: true };
  },
  async run(turn, whose) {
    const found = whose ? await whoIs(turn, whose) : undefined;
    const other = found?.meant;
    if (found && !other)
      return {
        lines: askAgain(turn, found.candidates),
        firstLineWithNames: 0,
        command: undefined,
      };
    const scope = { ...turn.scope, ...(other && { player: other.player }) };
    const data = await perform(turn.call, countStats, scope);
    const { games, winRate } = data;
    const { say, style, sender } = turn;
    const heading = say.recordOf(other ? shortName(style)(shownName(other)) : sender);
    const lines = [heading, ...(games > 0 ? say.record(data) : [say.noGames])];
    const reply = { lines, data, ...(other && { firstLineWithNames: 0 }) };
    if (winRate === null) return reply;
    const [place, standingThisWeek] = await placeThisWeek(turn, scope);
    const range = fairWinRates(games);
    const fair = say.fairness(range, isUsual(winRate, range));
    const brief = [...lines, place, fair];
    return { ...reply, lines: [...lines, fair, place], brief, standingThisWeek };
  },
};
