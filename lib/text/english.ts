// All that chat says, in English. Its type is what each file in translations/ has to fulfil.
import type { Odds } from '../game/odds.js';
import { type GameResult, MAX_THROWS } from '../game/rules.js';
import { MOST_DAYS } from '../model/day-range.js';
import { DEFAULT_HISTORY, MAX_HISTORY } from '../model/limits.js';
import { NO_NAME } from '../model/names.js';
import { DAILY_LIMIT } from '../model/periods.js';
import type { Standing, Stats } from '../model/types.js';
import { count, type Day, figure, percent } from './phrases.js';

export interface Hints {
  /** A command such as `top 5`, as a member must give it here, and escaped. */
  command(words: string): string;
  /** True where a command is picked from lists, and cannot be pasted. */
  isPicking?: boolean;
}

export const AS_TYPED: Hints = { command: (words) => words };

export type Catalogue = ReturnType<typeof english>;

export type Contest = 'day' | 'week';

export type Race = 'alone' | 'ahead' | 'level at the top' | 'level' | 'behind';

export interface Place {
  rank: number;
  players: number;
  wins: number;
  race: Race;
  /** The wins by which the player is ahead or behind. */
  gap: number;
}

/** A sentence that waits for its language. */
export type Hint = (say: Catalogue) => string;

/** The errors that a member's command can meet. Any other is told as `internal_error`. */
type Failure = 'internal_error' | 'store_unavailable' | 'stats_pending' | 'too_many_players';

// The page and the command line take these four by themselves, and so carry none of the rest.

/** How a game ended, as a clause: "made the goal of 8 on throw 3". */
export function howItEnded({ outcome, goal, rolls, score }: GameResult): string {
  if (goal === null) return `threw ${score[0]} on the first throw`;
  if (outcome === 'win') return `made the goal of ${goal} on throw ${rolls.length}`;
  if (outcome === 'lose') return `threw a 7 before the goal of ${goal}`;
  return `threw neither the goal of ${goal} nor a 7 in ${rolls.length} throws`;
}

export const keeping = (days: number | null): string =>
  days
    ? `Games are kept for ${count(days, 'day')}, and deleted within two more.`
    : 'Games are kept until the operator deletes them.';

export const moreInPlace = (others: number, place: number): string =>
  `… and ${figure(others)} more in place ${place}`;

export const fairRange = ({ low, high }: { low: number; high: number }): string =>
  `Usual win rate for fair dice: ${percent(low)} to ${percent(high)}`;

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const shortDate = ({ weekday, day, month }: Day): string =>
  `${WEEKDAYS[weekday]} ${day} ${MONTHS[month]}`;
const date = (day: Day): string => `${shortDate(day)} ${day.year}`;

const VERBS = { win: 'wins', lose: 'loses', undecided: 'has no decision' };
const RUNNING = { day: 'Today', week: 'This week' };
const ENDED = { day: 'Yesterday', week: 'Last week' };

/**
 * A `name` comes ready for the chat, and so does the `time` that `moment` gives. No reply may begin
 * with a name, which a chat could take for the bot's command, as in "/ban Ada".
 */
export function english({ command, isPicking }: Hints) {
  const quoted = (words: string): string => `"${command(words)}"`;
  const send = (words: string): string =>
    `${isPicking ? 'In /craps, pick' : 'Send'} ${quoted(words)}`;
  return {
    quoted,
    noName: NO_NAME,
    moment: (day: Day, clock: string, zone: string) => `${shortDate(day)} at ${clock} ${zone}`,

    // Words that run nothing
    notACommand: () => `That is not a command. ${send('help')} for the rules and the commands.`,
    notFollowed: 'I did not follow that. Try:',
    anonymousSender: 'An anonymous sender cannot play or have a record. Send this as yourself.',
    otherDice: () =>
      `This game has its own two dice, and throws no others. ${send('play')}, or ${quoted('play 5')} for five games.`,
    badCount: () => `For several games, give a whole number, such as ${quoted('play 5')}.`,
    /** In English, an error's own message serves. */
    failures: undefined as Record<Failure, string> | undefined,

    // play
    verdict: (name: string, game: GameResult) =>
      `${name} ${VERBS[game.outcome]}: ${howItEnded(game)}.`,
    gameOfToday: (nth: number) => `Game ${nth} of today's ${DAILY_LIMIT} for the board.`,
    pastToday: `Past today's ${DAILY_LIMIT}: this one no longer counts for the board.`,
    streak: (wins: number) => `${wins} wins in a row!`,
    streakOfAtLeast: (wins: number) => `${wins} or more wins in a row!`,
    restAtOnce: () => `${send(`play ${DAILY_LIMIT}`)} for the rest at once.`,
    playAgainButton: 'Play again',
    playRestButton: `Play the rest of today's ${DAILY_LIMIT}`,
    severalGames: (wins: number, games: number, left: number) =>
      `${count(wins, 'win')} in ${count(games, 'game')}${left ? `, with ${left} left today` : ''}.`,
    bestGame: (game: GameResult) => `Best moment: ${howItEnded(game)}.`,
    bestRun: (wins: number) => `Best moment: ${wins} wins in a row.`,
    noneLeft: (time: string) =>
      `You have played today's ${DAILY_LIMIT} for the board. The next ${DAILY_LIMIT} begin on ${time}.`,
    forgottenToday: 'You were forgotten here today.',
    playTomorrow: (time: string) => `You can play here again tomorrow, from ${time}.`,
    playedBeforeForgetting: 'That message was played before you were forgotten.',
    gameInDoubt: () =>
      `Your game may not have been saved. If it was, ${quoted('history')} will show it.`,

    // Places and winners
    noPlace: (contest: Contest) => `${RUNNING[contest]}: not on the board yet`,
    place(contest: Contest, { rank, players, wins, race, gap }: Place) {
      const rival = {
        alone: '',
        ahead: `, ${figure(gap)} ahead`,
        'level at the top': ', level at the top',
        level: ', as many as the leader',
        behind: `, ${figure(gap)} behind the leader`,
      }[race];
      return `${RUNNING[contest]} so far: place ${figure(rank)} of ${figure(players)}, with ${count(wins, 'win')}${rival}`;
    },
    nameList: (names: string[], more: number) =>
      names.join(', ') + (more ? ` and ${figure(more)} more` : ''),
    youWon: (contest: Contest, wins: number, tiedWith: string) =>
      `You won ${ENDED[contest].toLowerCase()}, with ${count(wins, 'win')}${tiedWith && `, tied with ${tiedWith}`}!`,
    othersWon: (contest: Contest, wins: number, names: string, winners: number) =>
      `${ENDED[contest]}'s winner${winners > 1 ? 's' : ''}: ${names}, with ${count(wins, 'win')}.`,
    youTook: (rank: number, players: number) => `You took place ${rank} of ${figure(players)}.`,

    // top. Each of `current` and `during` is a `when` for the sentences after them.
    current: { day: 'today', week: 'this week', month: 'this month', all: 'of all time' },
    during: {
      day: (day: Day) => `on ${date(day)}`,
      week: (first: Day) => `in the week from ${date(first)}`,
      month: (first: Day) => `in the month from ${date(first)}`,
      year: ({ year }: Day) => `in ${year}`,
      days: (first: Day, last: Day) => `from ${date(first)} to ${date(last)}`,
    },
    closes: (time: string) => `closes ${time}`,
    closed: (time: string) => `closed ${time}`,
    boardHeading: (when: string, limit: number, closing: string) =>
      `Most wins ${when} (first ${limit} games a day${closing && `; ${closing}`}):`,
    boardRow: (name: string, { wins, games, winRate }: Standing) =>
      `${name}: ${count(wins, 'win')} in ${count(games, 'game')} (${percent(winRate, 0)})`,
    moreInPlace,
    ownPlace: (rank: number, players: number) => `You: place ${rank} of ${players}`,
    sharedPlace: (players: number, rank: number) => `${players} share place ${rank}`,
    nobodyEver: () => `Nobody is on the board yet. ${send('play')} to be the first.`,
    nobodyThen: (when: string, closing: string, others: string[]) =>
      `Nobody is on the board ${when} (${closing}). Try ${others.map(quoted).join(' or ')}.`,
    dateAdvice: () =>
      `Give a real date with the year first, by itself or after day, week, month or year: ${quoted('top day 2026-12-14')}. Or give a first and a last day, with no period or time of day: ${quoted('top 2026-12-19 2026-12-22')}.`,
    datesReversed: (instead: string) => `Those dates are reversed. Try ${quoted(instead)}.`,
    tooManyDays: `A board can cover up to ${MOST_DAYS} days.`,

    // stats
    recordOf: (name: string) => `The record of ${name}:`,
    noGames: 'No games yet.',
    record: ({ games, wins, losses, undecided, currentStreak, bestStreak }: Stats) => [
      `${count(games, 'game')}: ${figure(wins)} won, ${figure(losses)} lost, ${figure(undecided)} undecided`,
      `Win rate: ${percent(wins / games)}`,
      `Winning streak: ${currentStreak} now, ${bestStreak} at best`,
    ],
    fairness: (fair: { low: number; high: number }, isInside: boolean) =>
      `${fairRange(fair)} (${isInside ? 'this is inside' : 'this is outside, as up to 1 in 20 is'})`,
    weekStillCounting: 'This week: still counting',
    weekFailed: 'This week: no board can be shown',
    nobodySoCalled: () => `I know no games of anyone so called. ${quoted('top all')} shows names.`,
    whichOne: 'Which one?',

    // history
    noGamesOf: (name: string) => `No games yet for ${name}.`,
    latestGames: (name: string, games: number) =>
      `The latest ${count(games, 'game')} of ${name}, newest first:`,
    latestGamesBriefly: (name: string) => `The latest games of ${name}, newest first:`,
    outcomes: { win: 'win', lose: 'lose', undecided: 'undecided' },

    // odds
    odds: ({ win, lose, undecided, meanRolls }: Odds) => [
      `Win ${percent(win, 2)}, lose ${percent(lose, 2)}, no decision ${percent(undecided, 2)}.`,
      `A game takes ${meanRolls.toFixed(2)} throws on average, and ${MAX_THROWS} at most.`,
    ],

    // link
    linkOpens: (days: number) =>
      `Whoever has this link can read this room's games for ${days} days`,
    roomIsOpen: "This room's games are open to everyone",
    linkOverheard: {
      group:
        'Everyone here would see your link. Send /link from my menu, which hides it. If you did, restart or update Telegram.',
      administrators:
        "The channel's administrators would see your link. Send /link in a private chat with me.",
    },

    // privacy
    privacy: (keepDays: number | null) => [
      'Each game is stored with its dice, time and room, and your id and name. Your messages are not.',
      keeping(keepDays),
      "This room's members, whoever has a link or key to it, and the operator can see them; on a public service, so can anyone, except in Slack, Discord and Telegram.",
      `${send('forget me')} to delete your games here, after which you can play again the next day. Backups keep them for up to 35 days more.`,
    ],
    privacyBriefly: (keepDays: number | null) => [
      'Each game is stored with your id and name, for anyone who can read this room.',
      keeping(keepDays),
      `${send('forget me')} to delete yours. Backups keep them for up to 35 days more.`,
    ],

    // forget me
    sendPlainly: (usage: string) =>
      `That cannot be undone. If you mean it, ${isPicking ? 'pick' : 'send just'} ${quoted(usage)}.`,
    forgetQuestion:
      'This deletes all your games here, and takes you off every board. It cannot be undone, and you can play here again only tomorrow.',
    forgetButton: 'Forget me',
    forgotten: (games: number) => `You are forgotten here: ${count(games, 'game')} deleted.`,
    partlyForgotten: (games: number) =>
      `${count(games, 'game')} deleted, and there may be more. ${send('forget me')} again.`,
    nothingStored: 'Nothing here is stored about you.',
    forgottenBefore:
      'You were forgotten when that message first came. Any games since then are kept.',
    forgettingInDoubt: () => `You may not be wholly forgotten yet. ${send('forget me')} again.`,
    cannotForget: (id: string, room: string) =>
      `This bot has no key that can forget you. Ask the operator, and give them your id (${id}) and this room's name (${room}).`,

    // help
    rules:
      'On the first throw, 7 or 11 wins and 2, 3 or 12 loses. Any other total is your goal: throw it again before a 7.',
    advice: () =>
      `${send(`play ${DAILY_LIMIT}`)} each day for the board, and ${quoted('help top')} for more on a command.`,
    commandList: (commands: string) => `Commands: ${commands}`,
    room: (room: string) => `Room: ${room}`,
    /** The ways to type each command, the plainest first. */
    usage: {
      play: {
        play: 'Play one game',
        'play 10': `The rest of today's ${DAILY_LIMIT}, which count for the board`,
        'play 3': 'Just that many of them',
      },
      history: {
        history: `Your latest ${DEFAULT_HISTORY} games`,
        'history 10': `Any number of them, up to ${MAX_HISTORY}`,
      },
      stats: {
        stats: 'Your record, and your place this week',
        'stats Bo': "Another member's, by a name, a mention or an id",
      },
      top: {
        top: "This week's board",
        'top today': 'Or yesterday, last week, month, last month, year, last year or all',
        'top 5 today': 'That many rows',
        'top 2026-12-14': 'The week of a date',
        'top 2026-12-19 2026-12-22': 'From one day to another',
      },
      odds: { odds: 'The exact odds' },
      link: { link: 'A link to your games on the web' },
      privacy: { privacy: 'What is stored about you, and who sees it' },
      forget: { 'forget me': 'Delete your games here, for good' },
      help: { help: 'The rules and the commands', 'help top': 'The ways to type one command' },
    },

    /** What `setup` gives the platforms. Discord takes up to 100 characters for each. */
    menu: {
      app: 'The pass-line dice game',
      craps: 'Play the pass-line dice game',
      playTen: `Play today's ${DAILY_LIMIT} games for the board`,
      withWords: (usage: string, meaning: string) => `Send /${usage}: ${meaning}`,
      command: 'What to do; by default, play',
      count: `How many games to play, games of history to show (up to ${MAX_HISTORY}), or rows of a board`,
      period: "Which board to show; by default, this week's",
      date: "An earlier board's date, such as 2026-12-14; or a first and a last day",
      words: 'Anything else after the command, such as a member after stats',
    },
  };
}
