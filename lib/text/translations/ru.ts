// Russian, with "вы". A name stays in the nominative, and takes no past tense, which would need its gender.
import { MAX_THROWS } from '../../game/rules.js';
import { MOST_DAYS } from '../../model/day-range.js';
import { DEFAULT_HISTORY, MAX_HISTORY } from '../../model/limits.js';
import { DAILY_LIMIT } from '../../model/periods.js';
import type { Catalogue, Hints } from '../english.js';
import { type Day, endingOf, figure, percent } from '../phrases.js';

const number = (amount: number): string => figure(amount, '\u00a0');
const share = (fraction: number, digits?: number): string => percent(fraction, digits, ',');

const PLURALS = new Intl.PluralRules('ru');
const counting =
  (one: string, few: string, many: string) =>
  (amount: number): string => {
    const form = PLURALS.select(amount);
    return `${number(amount)} ${form === 'one' ? one : form === 'few' ? few : many}`;
  };
const winCount = counting('победа', 'победы', 'побед');
const lossCount = counting('поражение', 'поражения', 'поражений');
const gameCount = counting('игра', 'игры', 'игр');
const inGames = counting('игре', 'играх', 'играх');
const dayCount = counting('день', 'дня', 'дней');

const WEEKDAYS = [
  'в воскресенье',
  'в понедельник',
  'во вторник',
  'в среду',
  'в четверг',
  'в пятницу',
  'в субботу',
];
const MONTHS = [
  'январь',
  'февраль',
  'март',
  'апрель',
  'май',
  'июнь',
  'июль',
  'август',
  'сентябрь',
  'октябрь',
  'ноябрь',
  'декабрь',
];
/** A date has its month in the genitive. */
const shortDate = ({ day, month }: Day): string =>
  `${day} ${MONTHS[month]?.replace(/[ьй]$/, 'я').replace(/т$/, 'та')}`;
const date = (day: Day): string => `${shortDate(day)} ${day.year}`;

const RUNNING = { day: 'Сегодня', week: 'За неделю' };
const ENDED = { day: 'Вчера', week: 'На прошлой неделе' };

export default function russian({ command, isPicking }: Hints): Catalogue {
  const quoted = (words: string): string => `«${command(words)}»`;
  const send = (words: string): string =>
    `${isPicking ? 'В /craps выберите' : 'Отправьте'} ${quoted(words)}`;
  return {
    quoted,
    noName: '(без имени)',
    moment: (day, clock, zone) => `${WEEKDAYS[day.weekday]}, ${shortDate(day)}, в ${clock} ${zone}`,

    notACommand: () =>
      `Такой команды нет: команды пишутся по-английски. ${send('help')}, чтобы увидеть правила и команды.`,
    notFollowed: 'Не понимаю. Попробуйте так:',
    anonymousSender:
      'Анонимно нельзя ни играть, ни смотреть свою статистику. Напишите от своего имени.',
    otherDice: () =>
      `В этой игре свои два кубика, других здесь не бросают. ${send('play')} для одной игры или ${quoted('play 5')} для пяти.`,
    badCount: () =>
      `Чтобы сыграть несколько раз, укажите целое число, например ${quoted('play 5')}.`,
    failures: {
      internal_error: 'У нас что-то пошло не так.',
      store_unavailable: 'База данных не отвечает. Попробуйте чуть позже.',
      stats_pending: 'История длинная, подсчёт ещё идёт. Спросите снова через минуту.',
      too_many_players: 'Игроков слишком много для подсчёта. Запросите рейтинг за период покороче.',
    },

    verdict: (name, game) =>
      ({
        'win at once': `${name} выигрывает: ${game.score[0]} с первого броска.`,
        'lose at once': `${name} проигрывает: ${game.score[0]} с первого броска.`,
        win: `${name} выигрывает: пойнт (${game.goal}) выпал на ${game.rolls.length}-м броске.`,
        lose: `${name} проигрывает: семёрка выпала раньше пойнта (${game.goal}).`,
        undecided: `${name} — ничья: за ${game.rolls.length} бросков ни пойнта (${game.goal}), ни семёрки.`,
      })[endingOf(game)],
    gameOfToday: (nth) => `Игра ${nth} из ${DAILY_LIMIT} зачётных на сегодня.`,
    pastToday: `Все ${DAILY_LIMIT} зачётных игр на сегодня сыграны: эта — вне зачёта.`,
    streak: (wins) => `${winCount(wins)} подряд!`,
    streakOfAtLeast: (wins) => `Как минимум ${winCount(wins)} подряд!`,
    restAtOnce: () => `${send(`play ${DAILY_LIMIT}`)}, чтобы сыграть остальные разом.`,
    playAgainButton: 'Сыграть ещё',
    playRestButton: 'Доиграть зачётные игры',
    severalGames: (wins, games, left) =>
      `${winCount(wins)} в ${inGames(games)}${left ? `, на сегодня ещё ${gameCount(left)}` : ''}.`,
    bestGame: ({ goal, rolls }) =>
      `Лучший момент: пойнт (${goal}) выпал на ${rolls.length}-м броске.`,
    bestRun: (wins) => `Лучший момент: ${winCount(wins)} подряд.`,
    noneLeft: (time) =>
      `Вы уже сыграли все ${DAILY_LIMIT} зачётных игр на сегодня. Новые появятся ${time}.`,
    forgottenToday: 'Сегодня ваши данные здесь были удалены.',
    playTomorrow: (time) => `Снова играть здесь можно будет завтра — ${time}.`,
    playedBeforeForgetting: 'Игра по этому сообщению была сыграна до удаления ваших данных.',
    gameInDoubt: () =>
      `Возможно, игра не сохранилась. Проверить можно командой ${quoted('history')}.`,

    noPlace: (contest) => `${RUNNING[contest]}: пока не в рейтинге`,
    place(contest, { rank, players, wins, race, gap }) {
      const rival = {
        alone: '',
        ahead: `, отрыв — ${number(gap)}`,
        'level at the top': ', лидеры идут вровень',
        level: ', как и у лидера',
        behind: `, до лидера — ${number(gap)}`,
      }[race];
      return `${RUNNING[contest]}: ${number(rank)}-е место из ${number(players)}, ${winCount(wins)}${rival}`;
    },
    nameList: (names, more) => names.join(', ') + (more ? ` и ещё ${number(more)}` : ''),
    youWon: (contest, wins, tiedWith) =>
      `${ENDED[contest]} вы заняли первое место: ${winCount(wins)}!${tiedWith && ` Такой же результат: ${tiedWith}.`}`,
    othersWon: (contest, wins, names, winners) =>
      `${ENDED[contest]} на первом месте: ${names} (${winCount(wins)}${winners > 1 ? ' у каждого' : ''}).`,
    youTook: (rank, players) => `У вас ${rank}-е место из ${number(players)}.`,

    current: {
      day: 'за сегодня',
      week: 'за эту неделю',
      month: 'за этот месяц',
      all: 'за всё время',
    },
    during: {
      day: (day) => `за ${date(day)}`,
      week: (first) => `за неделю с ${date(first)}`,
      month: ({ month, year }) => `за ${MONTHS[month]} ${year}`,
      year: ({ year }) => `за ${year} год`,
      days: (first, last) => `с ${date(first)} по ${date(last)}`,
    },
    closes: (time) => `закроется ${time}`,
    closed: (time) => `закрыт ${time}`,
    boardHeading: (when, limit, closing) =>
      `Рейтинг ${when} (в зачёте первые ${gameCount(limit)} в день${closing && `; ${closing}`}):`,
    boardRow: (name, { wins, games, winRate }) =>
      `${name}: ${winCount(wins)} в ${inGames(games)} (${share(winRate, 0)})`,
    moreInPlace: (others, place) => `… и ещё ${number(others)} на ${place}-м месте`,
    ownPlace: (rank, players) => `Вы: ${rank}-е место из ${players}`,
    sharedPlace: (players, rank) => `Игроков на ${rank}-м месте: ${players}`,
    nobodyEver: () => `В рейтинге пока никого. ${send('play')}, чтобы открыть счёт.`,
    nobodyThen: (when, closing, others) =>
      `Рейтинг ${when} пуст (${closing}). Попробуйте ${others.map(quoted).join(' или ')}.`,
    dateAdvice: () =>
      `Нужна дата с годом в начале, можно после day, week, month или year: ${quoted('top day 2026-12-14')}. Или только первый и последний день: ${quoted('top 2026-12-19 2026-12-22')}.`,
    datesReversed: (instead) => `Даты перепутаны местами. Попробуйте ${quoted(instead)}.`,
    tooManyDays: `Самый долгий период рейтинга — ${dayCount(MOST_DAYS)}.`,

    recordOf: (name) => `Статистика (${name}):`,
    noGames: 'Игр пока нет.',
    record: ({ games, wins, losses, undecided, currentStreak, bestStreak }) => [
      `${gameCount(games)}: ${winCount(wins)}, ${lossCount(losses)}, ${number(undecided)} вничью`,
      `Доля побед: ${share(wins / games)}`,
      `Серия побед: ${currentStreak} (рекорд — ${bestStreak})`,
    ],
    fairness: ({ low, high }, isInside) =>
      `Норма для честных кубиков: от ${share(low)} до ${share(high)} (${isInside ? 'результат в норме' : 'результат вне нормы, так бывает не чаще 1 раза из 20'})`,
    weekStillCounting: 'За неделю: подсчёт ещё идёт',
    weekFailed: 'За неделю: рейтинг недоступен',
    nobodySoCalled: () =>
      `Игр под таким именем нет. Напишите имя так же, как в ${quoted('top all')}.`,
    whichOne: 'Кого вы имеете в виду?',

    noGamesOf: (name) => `Игр пока нет (${name}).`,
    latestGames: (name, games) =>
      games === 1
        ? `Последняя игра (${name}):`
        : `Последние ${gameCount(games)} (${name}), сначала новые:`,
    latestGamesBriefly: (name) => `Игры (${name}), сначала новые:`,
    outcomes: { win: 'победа', lose: 'поражение', undecided: 'ничья' },

    odds: ({ win, lose, undecided, meanRolls }) => [
      `Победа — ${share(win, 2)}, поражение — ${share(lose, 2)}, ничья — ${share(undecided, 2)}.`,
      `В среднем игра длится ${meanRolls.toFixed(2).replace('.', ',')} броска, максимум — ${MAX_THROWS}.`,
    ],

    linkOpens: (days) =>
      `По этой ссылке любой сможет смотреть игры комнаты в ближайшие ${dayCount(days)}`,
    roomIsOpen: 'Игры этой комнаты открыты для всех',
    linkOverheard: {
      group:
        'Здесь вашу ссылку увидят все. Отправьте /link из моего меню — тогда она будет скрыта. Если вы так и сделали, перезапустите или обновите Telegram.',
      administrators:
        'Вашу ссылку увидят администраторы канала. Отправьте мне /link в личном чате.',
    },

    privacy: (keepDays) => [
      'Для каждой игры сохраняются броски, время, комната, ваш ID и имя. Сообщения не сохраняются.',
      keepDays
        ? `Игры хранятся ${dayCount(keepDays)} и удаляются в течение ещё двух дней.`
        : 'Игры хранятся, пока их не удалит владелец бота.',
      'Их видят участники этой комнаты, все, у кого есть ссылка или ключ к ней, и владелец бота. Если сервис публичный, их видит кто угодно, но игр в Slack, Discord и Telegram это не касается.',
      `${send('forget me')}, чтобы удалить свои игры здесь; снова играть можно будет на следующий день. В резервных копиях они хранятся ещё до 35 дней.`,
    ],
    privacyBriefly: (keepDays) => [
      'Игры с вашим ID и именем видны всем, кому открыта комната.',
      keepDays
        ? `Хранятся ${dayCount(keepDays)}, затем удаляются в течение двух дней.`
        : 'Хранятся, пока их не удалит владелец бота.',
      `Удалить свои: ${quoted('forget me')}. В резервных копиях — ещё до 35 дней.`,
    ],

    sendPlainly: (usage) =>
      `Это нельзя отменить. Если вы уверены, ${isPicking ? 'выберите' : 'отправьте просто'} ${quoted(usage)}.`,
    forgetQuestion:
      'Все ваши игры здесь будут удалены, и вы исчезнете из всех рейтингов. Отменить это нельзя, а снова играть здесь можно будет только завтра.',
    forgetButton: 'Удалить мои данные',
    forgotten: (games) => `Ваши данные здесь удалены: ${gameCount(games)}.`,
    partlyForgotten: (games) =>
      `Удалено игр: ${number(games)}, но могли остаться и другие. ${send('forget me')} ещё раз.`,
    nothingStored: 'Здесь о вас ничего не хранится.',
    forgottenBefore:
      'Ваши данные были удалены, когда это сообщение пришло впервые. Более поздние игры сохранены.',
    forgettingInDoubt: () =>
      `Возможно, удалены ещё не все ваши данные. ${send('forget me')} ещё раз.`,
    cannotForget: (id, room) =>
      `У бота нет ключа для удаления данных. Сообщите его владельцу свой ID (${id}) и название комнаты (${room}).`,

    rules:
      'Первый бросок: 7 или 11 — победа; 2, 3 или 12 — поражение. Другая сумма — ваш пойнт: повторите её раньше, чем выпадет 7.',
    advice: () =>
      `${send(`play ${DAILY_LIMIT}`)} раз в день, чтобы бороться за место в рейтинге. Справка по любой команде — например, ${quoted('help top')}.`,
    commandList: (commands) => `Команды: ${commands}`,
    room: (room) => `Комната: ${room}`,
    usage: {
      play: {
        play: 'Сыграть один раз',
        'play 10': `Доиграть сегодняшние ${DAILY_LIMIT} зачётных игр`,
        'play 3': 'Сыграть только 3 из них',
      },
      history: {
        history: `Ваши последние ${gameCount(DEFAULT_HISTORY)}`,
        'history 10': `Любое число игр, до ${MAX_HISTORY}`,
      },
      stats: {
        stats: 'Ваша статистика и место за неделю',
        'stats Bo': 'Чужая статистика: по имени, упоминанию или ID',
      },
      top: {
        top: 'За эту неделю',
        'top today': 'Или yesterday, last week, month, last month, year, last year, all',
        'top 5 today': 'Первые 5 за сегодня',
        'top 2026-12-14': 'Неделя этой даты',
        'top 2026-12-19 2026-12-22': 'Между датами',
      },
      odds: { odds: 'Точные шансы' },
      link: { link: 'Ссылка на ваши игры на сайте' },
      privacy: { privacy: 'Что о вас хранится и кто это видит' },
      forget: { 'forget me': 'Навсегда удалить ваши игры здесь' },
      help: { help: 'Правила и команды', 'help top': 'Все варианты одной команды' },
    },

    menu: {
      app: 'Игра в кости крэпс',
      craps: 'Сыграть в кости (крэпс)',
      playTen: `Сыграть сегодняшние ${DAILY_LIMIT} зачётных игр`,
      withWords: (usage, meaning) => `${meaning} (отправьте /${usage})`,
      command: 'Что сделать; по умолчанию — сыграть',
      count: `Сколько раз сыграть, сколько игр истории (до ${MAX_HISTORY}) или строк рейтинга показать`,
      period: 'Какой рейтинг показать; по умолчанию — за эту неделю',
      date: 'Дата прошлого рейтинга, например 2026-12-14, или первый и последний день',
      words: 'Всё, что идёт после команды, например имя после stats',
    },
  };
}
