// Spanish, with "tú" and no word that marks a member's gender.
import { MAX_THROWS } from '../../game/rules.js';
import { MOST_DAYS } from '../../model/day-range.js';
import { DEFAULT_HISTORY, MAX_HISTORY } from '../../model/limits.js';
import { DAILY_LIMIT } from '../../model/periods.js';
import type { Catalogue, Hints } from '../english.js';
import { type Day, endingOf, figure, percent } from '../phrases.js';

const number = (amount: number): string => figure(amount, '.');
const share = (fraction: number, digits?: number): string => percent(fraction, digits, ',');
const count = (amount: number, noun: string): string =>
  `${number(amount)} ${noun}${amount === 1 ? '' : 's'}`;

const WEEKDAYS = ['domingo', 'lunes', 'martes', 'miércoles', 'jueves', 'viernes', 'sábado'];
const MONTHS = [
  'enero',
  'febrero',
  'marzo',
  'abril',
  'mayo',
  'junio',
  'julio',
  'agosto',
  'septiembre',
  'octubre',
  'noviembre',
  'diciembre',
];
const shortDate = ({ day, month }: Day): string => `${day} de ${MONTHS[month]}`;
const date = (day: Day): string => `${shortDate(day)} de ${day.year}`;

const RUNNING = { day: 'Hoy', week: 'Esta semana' };
const ENDED = { day: 'Ayer', week: 'La semana pasada' };

const keeping = (days: number | null): string =>
  days
    ? `Las partidas se guardan ${count(days, 'día')} y se borran en los dos días siguientes.`
    : 'Las partidas se guardan hasta que quien administra el bot las borre.';

export default function spanish({ command, isPicking }: Hints): Catalogue {
  const quoted = (words: string): string => `"${command(words)}"`;
  const send = (words: string): string =>
    `${isPicking ? 'En /craps, elige' : 'Envía'} ${quoted(words)}`;
  return {
    quoted,
    noName: '(sin nombre)',
    moment: (day, clock, zone) =>
      `el ${WEEKDAYS[day.weekday]} ${shortDate(day)} a las ${clock} ${zone}`,

    notACommand: () =>
      `No conozco ese comando. ${send('help')} para ver las reglas y los comandos.`,
    notFollowed: 'No te entendí. Prueba con:',
    anonymousSender:
      'En modo anónimo no se puede jugar ni tener estadísticas. Envíalo desde tu cuenta.',
    otherDice: () =>
      `Aquí solo se tiran los dos dados del juego. ${send('play')}, o ${quoted('play 5')} para jugar cinco partidas.`,
    badCount: () =>
      `Para jugar varias partidas, indica un número entero, como en ${quoted('play 5')}.`,
    failures: {
      internal_error: 'Tuve un error interno.',
      store_unavailable: 'La base de datos no responde. Inténtalo de nuevo en un momento.',
      stats_pending: 'Sigo contando un historial muy largo. Vuelve a preguntar en un minuto.',
      too_many_players:
        'Hay más participantes de los que puedo contar. Pide la clasificación de un periodo más corto.',
    },

    verdict: (name, game) =>
      ({
        'win at once': `${name} gana: sacó ${game.score[0]} en la primera tirada.`,
        'lose at once': `${name} pierde: sacó ${game.score[0]} en la primera tirada.`,
        win: `${name} gana: repitió su punto, el ${game.goal}, en la tirada ${game.rolls.length}.`,
        lose: `${name} pierde: salió el 7 antes que su punto, el ${game.goal}.`,
        undecided: `${name} ni gana ni pierde: en ${game.rolls.length} tiradas no salió ni su punto, el ${game.goal}, ni el 7.`,
      })[endingOf(game)],
    gameOfToday: (nth) => `Partida ${nth} de las ${DAILY_LIMIT} de hoy para la clasificación.`,
    pastToday: `Ya jugaste las ${DAILY_LIMIT} de hoy: esta no cuenta para la clasificación.`,
    streak: (wins) => `¡${wins} victorias seguidas!`,
    streakOfAtLeast: (wins) => `¡Al menos ${wins} victorias seguidas!`,
    restAtOnce: () => `${send(`play ${DAILY_LIMIT}`)} para jugar el resto de una vez.`,
    playAgainButton: 'Jugar otra',
    playRestButton: `Completar las ${DAILY_LIMIT} de hoy`,
    severalGames: (wins, games, left) =>
      `${count(wins, 'victoria')} en ${count(games, 'partida')}${left ? `; hoy le queda${left > 1 ? 'n' : ''} ${left}` : ''}.`,
    bestGame: ({ goal, rolls }) =>
      `Lo mejor: repitió su punto, el ${goal}, en la tirada ${rolls.length}.`,
    bestRun: (wins) => `Lo mejor: ${wins} victorias seguidas.`,
    noneLeft: (time) =>
      `Ya jugaste las ${DAILY_LIMIT} que cuentan hoy. Tendrás otras ${DAILY_LIMIT} ${time}.`,
    forgottenToday: 'Hoy se borraron tus datos de esta sala.',
    playTomorrow: (time) => `Podrás volver a jugar aquí mañana, ${time}.`,
    playedBeforeForgetting: 'Ese mensaje ya se procesó antes de que se borraran tus datos.',
    gameInDoubt: () =>
      `Puede que tu partida no se haya guardado. Si se guardó, la verás con ${quoted('history')}.`,

    noPlace: (contest) => `${RUNNING[contest]}: aún no aparece en la clasificación`,
    place(contest, { rank, players, wins, race, gap }) {
      const rival = {
        alone: '',
        ahead: ` y ${number(gap)} de ventaja`,
        'level at the top': ', en empate por el primer puesto',
        level: ', igual que quien va en cabeza',
        behind: `, a ${number(gap)} del primer puesto`,
      }[race];
      return `${RUNNING[contest]}, por ahora: puesto ${number(rank)} de ${number(players)}, con ${count(wins, 'victoria')}${rival}`;
    },
    nameList: (names, more) => names.join(', ') + (more ? ` y ${number(more)} más` : ''),
    youWon: (contest, wins, tiedWith) =>
      `¡${ENDED[contest]} ganaste tú, con ${count(wins, 'victoria')}!${tiedWith && ` Compartes el primer puesto con ${tiedWith}.`}`,
    othersWon: (contest, wins, names, winners) =>
      `${ENDED[contest]} ${winners > 1 ? 'ganaron' : 'ganó'} ${names}, con ${count(wins, 'victoria')}.`,
    youTook: (rank, players) => `Quedaste en el puesto ${rank} de ${number(players)}.`,

    current: { day: 'de hoy', week: 'de esta semana', month: 'de este mes', all: 'histórica' },
    during: {
      day: (day) => `del ${date(day)}`,
      week: (first) => `de la semana del ${date(first)}`,
      month: ({ month, year }) => `de ${MONTHS[month]} de ${year}`,
      year: ({ year }) => `de ${year}`,
      days: (first, last) => `del ${date(first)} al ${date(last)}`,
    },
    closes: (time) => `cierra ${time}`,
    closed: (time) => `cerró ${time}`,
    boardHeading: (when, limit, closing) =>
      `Clasificación ${when} (cuentan las primeras ${limit} partidas de cada día${closing && `; ${closing}`}):`,
    boardRow: (name, { wins, games, winRate }) =>
      `${name}: ${count(wins, 'victoria')} en ${count(games, 'partida')} (${share(winRate, 0)})`,
    moreInPlace: (others, place) => `… y ${number(others)} más en el puesto ${place}`,
    ownPlace: (rank, players) => `Tú: puesto ${rank} de ${players}`,
    sharedPlace: (players, rank) => `${players} comparten el puesto ${rank}`,
    nobodyEver: () => `La clasificación aún está vacía. ${send('play')} para estrenarla.`,
    nobodyThen: (when, closing, others) =>
      `No hay nadie en la clasificación ${when} (${closing}). Prueba con ${others.map(quoted).join(' o ')}.`,
    dateAdvice: () =>
      `Indica una fecha válida, con el año primero, sola o tras day, week, month o year: ${quoted('top day 2026-12-14')}. O indica solo el primer día y el último, sin hora: ${quoted('top 2026-12-19 2026-12-22')}.`,
    datesReversed: (instead) => `Las fechas están al revés. Prueba con ${quoted(instead)}.`,
    tooManyDays: `Una clasificación abarca ${MOST_DAYS} días como máximo.`,

    recordOf: (name) => `Estadísticas de ${name}:`,
    noGames: 'Aún no hay partidas.',
    record: ({ games, wins, losses, undecided, currentStreak, bestStreak }) => [
      `${count(games, 'partida')}: ${count(wins, 'ganada')}, ${count(losses, 'perdida')}, ${number(undecided)} sin decidir`,
      `Porcentaje de victorias: ${share(wins / games)}`,
      `Racha de victorias: ${currentStreak} (récord: ${bestStreak})`,
    ],
    fairness: ({ low, high }, isInside) =>
      `Lo normal con dados sin trucar: del ${share(low)} al ${share(high)} (${isInside ? 'este porcentaje es normal' : 'este queda fuera, algo que le pasa hasta a 1 de cada 20 personas'})`,
    weekStillCounting: 'Esta semana: sigo contando',
    weekFailed: 'Esta semana: no puedo mostrar la clasificación',
    nobodySoCalled: () =>
      `No tengo partidas de nadie con ese nombre. Puedes ver nombres con ${quoted('top all')}.`,
    whichOne: '¿A quién te refieres?',

    noGamesOf: (name) => `Aún no hay partidas de ${name}.`,
    latestGames: (name, games) =>
      games === 1
        ? `La última partida de ${name}:`
        : `Las últimas ${games} partidas de ${name}, desde la más reciente:`,
    latestGamesBriefly: (name) => `Partidas de ${name}, desde la más reciente:`,
    outcomes: { win: 'ganada', lose: 'perdida', undecided: 'sin decidir' },

    odds: ({ win, lose, undecided, meanRolls }) => [
      `Ganar: ${share(win, 2)}. Perder: ${share(lose, 2)}. Sin decidir: ${share(undecided, 2)}.`,
      `Una partida dura ${meanRolls.toFixed(2).replace('.', ',')} tiradas en promedio, y ${MAX_THROWS} como máximo.`,
    ],

    linkOpens: (days) =>
      `Quien tenga este enlace podrá ver las partidas de esta sala durante ${days} días`,
    roomIsOpen: 'Cualquiera puede ver las partidas de esta sala',
    linkOverheard: {
      group:
        'Todo el grupo vería tu enlace. Elige /link en mi menú para que solo tú lo veas. Si ya lo hiciste así, reinicia o actualiza Telegram.',
      administrators:
        'Quienes administran el canal verían tu enlace. Envíame /link por chat privado.',
    },

    privacy: (keepDays) => [
      'De cada partida se guardan los dados, la hora, la sala, tu ID y tu nombre. Tus mensajes no se guardan.',
      keeping(keepDays),
      'Pueden verlas quienes están en esta sala, quien tenga un enlace o una clave de la sala y quien administra el bot. Si el servicio es de acceso público, puede verlas cualquiera, salvo en Slack, Discord y Telegram.',
      `${send('forget me')} para borrar tus partidas de esta sala; podrás volver a jugar al día siguiente. Las copias de seguridad las conservan hasta 35 días más.`,
    ],
    privacyBriefly: (keepDays) => [
      'Cada partida se guarda con tu ID y tu nombre, a la vista de quien pueda leer esta sala.',
      keeping(keepDays),
      `${send('forget me')} para borrar las tuyas. Las copias de seguridad las conservan hasta 35 días más.`,
    ],

    sendPlainly: (usage) =>
      `Eso no se puede deshacer. Si va en serio, ${isPicking ? 'elige' : 'envía solo'} ${quoted(usage)}.`,
    forgetQuestion:
      'Esto borra todas tus partidas de esta sala y te saca de todas las clasificaciones. No se puede deshacer, y no podrás volver a jugar aquí hasta mañana.',
    forgetButton: 'Borrar mis datos',
    forgotten: (games) => `Borré tus datos de esta sala: ${count(games, 'partida')}.`,
    partlyForgotten: (games) =>
      `Borré ${count(games, 'partida')}, y puede que queden más. ${send('forget me')} otra vez.`,
    nothingStored: 'Aquí no hay ningún dato tuyo.',
    forgottenBefore:
      'Borré tus datos cuando ese mensaje llegó por primera vez. Las partidas posteriores se conservan.',
    forgettingInDoubt: () => `Puede que aún queden datos tuyos. ${send('forget me')} otra vez.`,
    cannotForget: (id, room) =>
      `Este bot no tiene una clave que permita borrar tus datos. Pídeselo a quien lo administra, con tu ID (${id}) y el nombre de esta sala (${room}).`,

    rules:
      'En la primera tirada ganas con 7 u 11 y pierdes con 2, 3 o 12. Cualquier otro total es tu punto: repítelo antes de que salga un 7.',
    advice: () =>
      `${send(`play ${DAILY_LIMIT}`)} cada día para entrar en la clasificación, o ${quoted('help top')} para saber más de un comando.`,
    commandList: (commands) => `Comandos: ${commands}`,
    room: (room) => `Sala: ${room}`,
    usage: {
      play: {
        play: 'Jugar una partida',
        'play 10': `Completar las ${DAILY_LIMIT} que cuentan hoy`,
        'play 3': 'Jugar solo 3 de esas partidas',
      },
      history: {
        history: `Tus últimas ${DEFAULT_HISTORY} partidas`,
        'history 10': `Las que quieras, hasta ${MAX_HISTORY}`,
      },
      stats: {
        stats: 'Tus estadísticas y tu puesto de esta semana',
        'stats Bo': 'Las de otra persona: cambia Bo por su nombre, mención o ID',
      },
      top: {
        top: 'La clasificación de esta semana',
        'top today':
          'La de hoy. También yesterday (ayer), month (mes), year (año) o all (histórica), y last week, last month o last year para el periodo anterior',
        'top 5 today': 'Solo los 5 primeros puestos de hoy',
        'top 2026-12-14': 'La de la semana de esa fecha',
        'top 2026-12-19 2026-12-22': 'Entre dos fechas',
      },
      odds: { odds: 'Las probabilidades exactas' },
      link: { link: 'Un enlace a tus partidas en la web' },
      privacy: { privacy: 'Qué se guarda de ti y quién lo ve' },
      forget: { 'forget me': 'Borrar tus partidas de esta sala para siempre' },
      help: { help: 'Las reglas y los comandos', 'help top': 'Las formas de usar un comando' },
    },

    menu: {
      app: 'El juego de dados craps',
      craps: 'Juega a los dados (craps)',
      playTen: `Jugar las ${DAILY_LIMIT} partidas que cuentan hoy`,
      withWords: (usage, meaning) => `${meaning} (envía /${usage})`,
      command: 'Qué hacer; si no eliges nada, se juega una partida',
      count: `Cuántas partidas jugar, cuántas ver en el historial (hasta ${MAX_HISTORY}) o cuántas filas de clasificación`,
      period: 'Qué clasificación mostrar; por defecto, la de esta semana',
      date: 'La fecha de una clasificación anterior, como 2026-12-14, o el primer día y el último',
      words: 'Lo que sigue al comando, como un nombre después de stats',
    },
  };
}
