// What a play is answered with.
import type { Outcome, Roll } from '../../../lib/game/rules.js';
import { boundsOf, DAILY_LIMIT, timestamp } from '../../../lib/model/periods.js';
import type { Game, Standing } from '../../../lib/model/types.js';
import { placeLine, shortTime, winnersLine } from '../../../lib/text/boards.js';
import { count, howItEnded } from '../../../lib/text/phrases.js';
import { GAMES_LOOKED_AT, type Place } from '../../shared/operations/place-in-day.js';
import { boardName, type Reply, spelt, toCaller } from '../reply.js';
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

function todayLine({ nth, streak }: Place): string {
  const run = streak < GAMES_LOOKED_AT ? streak : `${streak} or more`;
  return given(
    nth <= DAILY_LIMIT
      ? `Game ${nth} of today's ${DAILY_LIMIT} for the board.`
      : `Past today's ${DAILY_LIMIT}: this one no longer counts for the board.`,
    streak >= STREAK_WORTH_TELLING && `${run} wins in a row!`,
    nth === 1 && `Send "play ${DAILY_LIMIT}" for the rest at once.`,
  ).join(' ');
}

const placeLines = (place?: Place): string[] =>
  place?.running.map((board) => `${placeLine(board)}.`) ?? [];

const winnerLines = ({ style }: Turn, place?: Place): string[] =>
  given(...(place?.ended.map((board) => winnersLine(board, boardName(style))) ?? []));

export function oneGame(turn: Turn, game: Game, place: Place | undefined): Words {
  const verdict = `🎲 ${turn.sender} ${VERBS[game.outcome]}: ${howItEnded(game)}.`;
  const today = given(place && spelt(todayLine(place), turn.style), ...placeLines(place));
  const own = [verdict, game.rolls.map(showRoll).join(' · '), ...today];
  const winners = winnerLines(turn, place);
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

export function severalGames(turn: Turn, games: Game[], place: Place | undefined): Words {
  const wins = games.filter(({ outcome }) => outcome === 'win').length;
  const marks = games.map(({ outcome }) => MARKS[outcome]).join('');
  const left = place?.gamesLeft ? `, with ${place.gamesLeft} left today` : '';
  const total = `🎲 ${turn.sender}: ${marks} ${count(wins, 'win')} in ${count(games.length, 'game')}${left}.`;
  const [best, places, winners] = [bestMoment(games), placeLines(place), winnerLines(turn, place)];
  const own = given(total, best, ...places);
  return {
    lines: [...own, ...winners],
    firstLineWithNames: own.length,
    brief: given(total, ...places, ...winners, best),
  };
}

export function placeAsData(place: Place): Omit<Words, 'lines'> {
  const standingOf = (period: string): Standing | null =>
    place.running.find((board) => board.period === period)?.standing ?? null;
  return {
    gamesLeft: place.gamesLeft,
    standingToday: standingOf('day'),
    standingThisWeek: standingOf('week'),
  };
}

export function noneLeft({ call }: Turn): Reply {
  const { timeZone } = call.settings;
  const tomorrow = shortTime(boundsOf('day', timestamp(), timeZone).until as string, timeZone);
  const line = `You have played today's ${DAILY_LIMIT} for the board. The next ${DAILY_LIMIT} begin on ${tomorrow}.`;
  return { ...toCaller(line), gamesLeft: 0 };
}
