import type { Outcome, Roll } from '../../../lib/game/rules.js';
import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { winnersLine } from '../../../lib/text/boards.js';
import { howItEnded } from '../../../lib/text/phrases.js';
import { perform } from '../../shared/operations/operation.js';
import { GAMES_LOOKED_AT, placeInDay } from '../../shared/operations/place-in-day.js';
import { play as playGame } from '../../shared/operations/play.js';
import { boardName } from '../reply.js';
import type { Command, Turn } from './command.js';
import { hint } from './remark.js';

const VERBS: Record<Outcome, string> = { win: 'wins', lose: 'loses', undecided: 'has no decision' };
const STREAK_WORTH_TELLING = 3;

const showRoll = ([first, second]: Roll): string =>
  `${'⚀⚁⚂⚃⚄⚅'[first - 1]}${'⚀⚁⚂⚃⚄⚅'[second - 1]} ${first + second}`;

/** A line on the daily limit and a streak, then any on last week's winners. None if a read fails. */
async function boardNotes({ call, scope, style }: Turn, game: Game): Promise<string[]> {
  const place =
    game.player && (await perform(call, placeInDay, { ...scope, game }).catch(() => undefined));
  if (!place) return [];
  const { nth, streak, lastWeek } = place;
  const counted =
    nth <= DAILY_LIMIT
      ? `Game ${nth} of today's ${DAILY_LIMIT} for the board.`
      : `Past today's ${DAILY_LIMIT}: this one no longer counts for the board.`;
  const run = streak < GAMES_LOOKED_AT ? streak : `${streak} or more`;
  const today = streak < STREAK_WORTH_TELLING ? counted : `${counted} ${run} wins in a row!`;
  const winners = lastWeek && winnersLine(lastWeek, boardName(style));
  return winners ? [today, winners] : [today];
}

export const play: Command<null> = {
  name: 'play',
  aliases: ['roll'],
  help: 'Play a game',
  audience: 'channel',
  isPersonal: true,
  parse: (words) => (hint(words) ? undefined : null),
  hint,
  ignoresRemark: true,
  async run(turn) {
    const { displayName, retryKey } = turn.message;
    const game = await perform(turn.call, playGame, { ...turn.scope, displayName, retryKey });
    const verdict = `🎲 ${turn.sender} ${VERBS[game.outcome]}: ${howItEnded(game)}.`;
    const notes = await boardNotes(turn, game);
    const lines = [verdict, game.rolls.map(showRoll).join(' · '), ...notes.slice(0, 1)];
    return {
      lines: [...lines, ...notes.slice(1)],
      firstLineWithNames: lines.length,
      scores: [game.text],
      brief: [verdict, game.text, ...notes],
      game,
      data: game,
    };
  },
  afterError: 'Your game may not have been saved. If it was, "history" will show it.',
};
