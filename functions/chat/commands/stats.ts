import { fairWinRates } from '../../../lib/game/odds.js';
import { whoIsMeant } from '../../../lib/model/name-search.js';
import { isSamePlayer, shownName } from '../../../lib/model/names.js';
import type { PlayerList, Standing } from '../../../lib/model/types.js';
import { placeLine } from '../../../lib/text/boards.js';
import { fairRangeLine, recordLines } from '../../../lib/text/phrases.js';
import { findPlayers } from '../../shared/operations/find-players.js';
import { leaderboard } from '../../shared/operations/leaderboard.js';
import { perform } from '../../shared/operations/operation.js';
import { stats as countStats } from '../../shared/operations/stats.js';
import { type Style, shortName, spelt } from '../reply.js';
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

function fairness(games: number, winRate: number): string {
  const fair = fairWinRates(games);
  const isUsual = winRate >= fair.low && winRate <= fair.high;
  return `${fairRangeLine(fair)} (${isUsual ? 'this is inside' : 'this is outside, as up to 1 in 20 is'})`;
}

async function placeThisWeek(
  { call }: Turn,
  scope: Turn['scope'],
): Promise<[string, Standing | null]> {
  try {
    const board = await perform(call, leaderboard, scope);
    return [placeLine(board), board.standing];
  } catch (error) {
    // If the board fails, the player still gets the rest of their stats.
    const { code } = call.report(error);
    return [
      `This week: ${code === 'stats_pending' ? 'still counting' : 'no board can be shown'}`,
      null,
    ];
  }
}

function askAgain(members: Member[], style: Style): string[] {
  if (members.length === 0) {
    const lines = [
      'I know no games of anyone so called. "top all" shows names.',
      ...usageLines(stats),
    ];
    return lines.map((line) => spelt(line, style));
  }
  const offer = (who: Member): string =>
    `• ${shortName(style)(shownName(who))}: "${style.command(`stats ${who.player}`)}"`;
  return ['Which one?', ...members.slice(0, MOST_OFFERED).map(offer)];
}

export const stats: Command<string | null> = {
  name: 'stats',
  aliases: ['rank', 'me'],
  help: 'Your record, and your place this week',
  forms: { 'stats Bo': "Another member's, by a name, a mention or an id" },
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
        lines: askAgain(found.candidates, turn.style),
        firstLineWithNames: 0,
        command: undefined,
      };
    const scope = { ...turn.scope, ...(other && { player: other.player }) };
    const data = await perform(turn.call, countStats, scope);
    const { games, winRate } = data;
    const lines = [
      `The record of ${other ? shortName(turn.style)(shownName(other)) : turn.sender}:`,
      ...recordLines(data),
    ];
    const reply = { lines, data, ...(other && { firstLineWithNames: 0 }) };
    if (winRate === null) return reply;
    const [place, standingThisWeek] = await placeThisWeek(turn, scope);
    return { ...reply, lines: [...lines, fairness(games, winRate), place], standingThisWeek };
  },
};
