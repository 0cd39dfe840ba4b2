// What a play is answered with.
import type { Outcome, Roll } from '../../../lib/game/rules.js';
import { boundsOf, DAILY_LIMIT, timestamp } from '../../../lib/model/periods.js';
import type { Game } from '../../../lib/model/types.js';
import { placeLine, shortTime, winnersLine } from '../../../lib/text/boards.js';
import { count, howItEnded } from '../../../lib/text/phrases.js';
import { GAMES_LOOKED_AT, type Place } from '../../shared/operations/place-in-day.js';
import { boardName, type Reply, toCaller } from '../reply.js';
import type { Turn } from './command.js';

type Words = Omit<Reply, 'audience'>;

const VERBS: Record<Outcome, string> = { win: 'wins', lose: 'loses', undecided: 'has no decision' };
const STREAK_WORTH_TELLING = 3;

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

const lastWeekLines = ({ style }: Turn, place: Place | undefined): string[] =>
  given(place?.lastWeek && winnersLine(place.lastWeek, boardName(style)));

const thisWeekLines = (place: Place | undefined): string[] =>
  given(place?.thisWeek && `${placeLine(place.thisWeek)}.`);

export function oneGame(turn: Turn, game: Game, place: Place | undefined): Words {
  const verdict = `🎲 ${turn.sender} ${VERBS[game.outcome]}: ${howItEnded(game)}.`;
  const today = given(place && todayLine(place));
  const own = [verdict, game.rolls.map(showRoll).join(' · '), ...today];
  const winners = lastWeekLines(turn, place);
  const closing = thisWeekLines(place);
  return {
    lines: [...own, ...winners],
    firstLineWithNames: own.length,
    scores: [game.text],
    closing,
    brief: [verdict, game.text, ...today, ...winners, ...closing],
  };
}

export function severalGames(turn: Turn, games: Game[], place: Place | undefined): Words {
  const wins = games.filter(({ outcome }) => outcome === 'win').length;
  const left = DAILY_LIMIT - (place?.nth ?? DAILY_LIMIT);
  const total = `${count(wins, 'win')} in ${games.length} games${left > 0 ? `, with ${left} left today` : ''}.`;
  const weeks = [...lastWeekLines(turn, place), ...thisWeekLines(place)];
  return {
    lines: [`🎲 ${turn.sender} plays ${games.length} games:`],
    scores: games.map(({ text }) => text),
    closing: [total, ...weeks],
    brief: [`🎲 ${turn.sender}: ${total}`, ...weeks],
  };
}

export function noneLeft({ call }: Turn): Reply {
  const { timeZone } = call.settings;
  const tomorrow = shortTime(boundsOf('day', timestamp(), timeZone).until as string, timeZone);
  const line = `You have played today's ${DAILY_LIMIT} for the board. The next ${DAILY_LIMIT} begin on ${tomorrow}.`;
  return toCaller(line);
}
