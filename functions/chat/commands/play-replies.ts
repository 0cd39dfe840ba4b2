import type { Outcome, Roll } from '../../../lib/game/rules.js';
import { boundsOf, DAILY_LIMIT, timestamp } from '../../../lib/model/periods.js';
import type { Game, Standing } from '../../../lib/model/types.js';
import { namesOn, placeLine, shortTime, winnersLine } from '../../../lib/text/boards.js';
import type { Catalogue } from '../../../lib/text/english.js';
import type { Boards } from '../../shared/operations/boards-after-play.js';
import { GAMES_LOOKED_AT, type Played, type Refusal } from '../../shared/operations/ten-a-day.js';
import { type Reply, shortName, toCaller } from '../reply.js';
import type { Turn } from './command.js';

type Words = Omit<Reply, 'audience'>;

const MARKS: Record<Outcome, string> = { win: '✅', lose: '❌', undecided: '➖' };
const STREAK_WORTH_TELLING = 3;
const THROWS_WORTH_TELLING = 8;

const showRoll = ([first, second]: Roll): string =>
  `${'⚀⚁⚂⚃⚄⚅'[first - 1]}${'⚀⚁⚂⚃⚄⚅'[second - 1]} ${first + second}`;

const given = (...lines: (string | false | null | undefined)[]): string[] =>
  lines.filter((line): line is string => Boolean(line));

const gamesLeft = ({ nth }: Played): number => Math.max(0, DAILY_LIMIT - nth);

function todayLine(say: Catalogue, { games, before, nth }: Played): string {
  const latest = [...games, ...before];
  const lastMiss = latest.findIndex(({ outcome }) => outcome !== 'win');
  const streak = lastMiss < 0 ? latest.length : lastMiss;
  return given(
    nth <= DAILY_LIMIT ? say.gameOfToday(nth) : say.pastToday,
    streak >= STREAK_WORTH_TELLING &&
      (streak < GAMES_LOOKED_AT ? say.streak(streak) : say.streakOfAtLeast(GAMES_LOOKED_AT)),
    nth === 1 && say.restAtOnce(),
  ).join(' ');
}

const placeLines = ({ say }: Turn, { running }: Boards): string[] =>
  running.map((board) => `${placeLine(say, board)}.`);

const winnerLines = ({ say, style }: Turn, { ended }: Boards): string[] =>
  given(...ended.map((board) => winnersLine(say, board, namesOn(board, shortName(style)))));

export function oneGame(turn: Turn, played: Played, boards: Boards): Words {
  const { say, sender } = turn;
  const game = played.games[0] as Game;
  const verdict = `🎲 ${say.verdict(sender, game)}`;
  const today = [todayLine(say, played), ...placeLines(turn, boards)];
  const own = [verdict, game.rolls.map(showRoll).join(' · '), ...today];
  const winners = winnerLines(turn, boards);
  const buttons: Reply['buttons'] = [{ id: 'play_again', label: say.playAgainButton }];
  if (gamesLeft(played) > 0) buttons.push({ id: 'play_rest', label: say.playRestButton });
  return {
    lines: [...own, ...winners],
    firstLineWithNames: own.length,
    scores: [game.text],
    brief: [verdict, game.text, ...today, ...winners],
    buttons,
  };
}

/** The longest game that was won, or else the longest run of wins, if either is worth telling. */
function bestMoment(say: Catalogue, games: Game[]): string | false {
  const won = games.filter(({ outcome }) => outcome === 'win');
  const [longest] = won.toSorted((a, b) => b.rolls.length - a.rolls.length);
  if (longest && longest.rolls.length >= THROWS_WORTH_TELLING) return say.bestGame(longest);
  let [run, bestRun] = [0, 0];
  for (const { outcome } of games) {
    run = outcome === 'win' ? run + 1 : 0;
    bestRun = Math.max(bestRun, run);
  }
  return bestRun > STREAK_WORTH_TELLING && say.bestRun(bestRun);
}

export function severalGames(turn: Turn, played: Played, boards: Boards): Words {
  const { games } = played;
  const wins = games.filter(({ outcome }) => outcome === 'win').length;
  const marks = games.map(({ outcome }) => MARKS[outcome]).join('');
  const total = `🎲 ${turn.sender}: ${marks} ${turn.say.severalGames(wins, games.length, gamesLeft(played))}`;
  const [best, places, winners] = [
    bestMoment(turn.say, games),
    placeLines(turn, boards),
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

function nextDayBegins({ call, say }: Turn): string {
  const { timeZone } = call.settings;
  return shortTime(say, boundsOf('day', timestamp(), timeZone).until, timeZone);
}

export const playAgainTomorrow = (turn: Turn): string => turn.say.playTomorrow(nextDayBegins(turn));

export function notPlayed(turn: Turn, refusal: Refusal): Reply {
  const line =
    refusal === 'none left'
      ? turn.say.noneLeft(nextDayBegins(turn))
      : `${turn.say.forgottenToday} ${playAgainTomorrow(turn)}`;
  return { ...toCaller(line), gamesLeft: 0 };
}
