// What a play is answered with.
import type { Outcome, Roll } from '../../../lib/game/rules.js';
import { boundsOf, DAILY_LIMIT, timestamp } from '../../../lib/model/periods.js';
import type { Game, Standing } from '../../../lib/model/types.js';
import { namesOn, placeLine, shortTime, winnersLine } from '../../../lib/text/boards.js';
import { count, howItEnded } from '../../../lib/text/phrases.js';
import type { Boards } from '../../shared/operations/boards-after-play.js';
import { GAMES_LOOKED_AT, type Played, type Refusal } from '../../shared/operations/ten-a-day.js';
import { type Reply, shortName, spelt, toCaller } from '../reply.js';
import type { Turn } from './command.js';

type Words = Omit<Reply, 'audience'>;

const VERBS: Record<Outcome, string> = { win: 'wins', lose: 'loses', undecided: 'has no decision' };
const MARKS: Record<Outcome, string> = { win: '✅', lose: '❌', undecided: '➖' };
const STREAK_WORTH_TELLING = 3;
const THROWS_WORTH_TELLING = 8;

const showRoll = ([first, second]: Roll): string =>
  `${'⚀⚁⚂⚃⚄⚅'[first - 1]}${'⚀⚁⚂⚃⚄⚅'[second - 1]} ${first + second}`;

const given = (...lines: (string | false | null | undefined)[]): string[] =>
  lines.filter((line): line is string => Boolean(line));

const gamesLeft = ({ nth }: Played): number => Math.max(0, DAILY_LIMIT - nth);

function todayLine({ games, before, nth }: Played): string {
  const latest = [...games, ...before];
  const lastMiss = latest.findIndex(({ outcome }) => outcome !== 'win');
  const streak = lastMiss < 0 ? latest.length : lastMiss;
  const run = streak < GAMES_LOOKED_AT ? streak : `${GAMES_LOOKED_AT} or more`;
  return given(
    nth <= DAILY_LIMIT
      ? `Game ${nth} of today's ${DAILY_LIMIT} for the board.`
      : `Past today's ${DAILY_LIMIT}: this one no longer counts for the board.`,
    streak >= STREAK_WORTH_TELLING && `${run} wins in a row!`,
    nth === 1 && `Send "play ${DAILY_LIMIT}" for the rest at once.`,
  ).join(' ');
}

const placeLines = ({ running }: Boards): string[] =>
  running.map((board) => `${placeLine(board)}.`);

const winnerLines = ({ style }: Turn, { ended }: Boards): string[] =>
  given(...ended.map((board) => winnersLine(board, namesOn(board, shortName(style)))));

export function oneGame(turn: Turn, played: Played, boards: Boards): Words {
  const game = played.games[0] as Game;
  const verdict = `🎲 ${turn.sender} ${VERBS[game.outcome]}: ${howItEnded(game)}.`;
  const today = [spelt(todayLine(played), turn.style), ...placeLines(boards)];
  const own = [verdict, game.rolls.map(showRoll).join(' · '), ...today];
  const winners = winnerLines(turn, boards);
  return {
    lines: [...own, ...winners],
    firstLineWithNames: own.length,
    scores: [game.text],
    brief: [verdict, game.text, ...today, ...winners],
    offersMore: true,
  };
}

/** The longest game that was won, or else the longest run of wins, if either is worth telling. */
function bestMoment(games: Game[]): string | false {
  const won = games.filter(({ outcome }) => outcome === 'win');
  const [longest] = won.toSorted((a, b) => b.rolls.length - a.rolls.length);
  if (longest && longest.rolls.length >= THROWS_WORTH_TELLING)
    return `Best moment: ${howItEnded(longest)}.`;
  let [run, bestRun] = [0, 0];
  for (const { outcome } of games) {
    run = outcome === 'win' ? run + 1 : 0;
    bestRun = Math.max(bestRun, run);
  }
  return bestRun > STREAK_WORTH_TELLING && `Best moment: ${bestRun} wins in a row.`;
}

export function severalGames(turn: Turn, played: Played, boards: Boards): Words {
  const { games } = played;
  const wins = games.filter(({ outcome }) => outcome === 'win').length;
  const marks = games.map(({ outcome }) => MARKS[outcome]).join('');
  const left = gamesLeft(played) ? `, with ${gamesLeft(played)} left today` : '';
  const total = `🎲 ${turn.sender}: ${marks} ${count(wins, 'win')} in ${count(games.length, 'game')}${left}.`;
  const [best, places, winners] = [
    bestMoment(games),
    placeLines(boards),
    winnerLines(turn, boards),
  ];
  const own = given(total, best, ...places);
  return {
    lines: [...own, ...winners],
    firstLineWithNames: own.length,
    brief: given(total, ...places, ...winners, best),
  };
}

export function placeAsData(played: Played, { running }: Boards): Omit<Words, 'lines'> {
  const standingOf = (period: string): Standing | null =>
    running.find((board) => board.period === period)?.standing ?? null;
  return {
    gamesLeft: gamesLeft(played),
    standingToday: standingOf('day'),
    standingThisWeek: standingOf('week'),
  };
}

function nextDayBegins({ call }: Turn): string {
  const { timeZone } = call.settings;
  return shortTime(boundsOf('day', timestamp(), timeZone).until, timeZone);
}

export const playAgainTomorrow = (turn: Turn): string =>
  `You can play here again tomorrow, from ${nextDayBegins(turn)}.`;

export function notPlayed(turn: Turn, refusal: Refusal): Reply {
  const line =
    refusal === 'none left'
      ? `You have played today's ${DAILY_LIMIT} for the board. The next ${DAILY_LIMIT} begin on ${nextDayBegins(turn)}.`
      : `You were forgotten here today. ${playAgainTomorrow(turn)}`;
  return { ...toCaller(line), gamesLeft: 0 };
}
