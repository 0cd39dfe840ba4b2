// Brazilian Portuguese, with "você" and no word that marks a member's gender.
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

const WEEKDAYS = [
  'no domingo',
  'na segunda',
  'na terça',
  'na quarta',
  'na quinta',
  'na sexta',
  'no sábado',
];
const MONTHS = [
  'janeiro',
  'fevereiro',
  'março',
  'abril',
  'maio',
  'junho',
  'julho',
  'agosto',
  'setembro',
  'outubro',
  'novembro',
  'dezembro',
];
const shortDate = ({ day, month }: Day): string => `${day === 1 ? '1º' : day} de ${MONTHS[month]}`;
const date = (day: Day): string => `${shortDate(day)} de ${day.year}`;

const RUNNING = { day: 'Hoje', week: 'Nesta semana' };
const ENDED = { day: 'ontem', week: 'na semana passada' };

const keeping = (days: number | null): string =>
  days
    ? `As partidas ficam guardadas por ${count(days, 'dia')} e são apagadas em até dois dias depois.`
    : 'As partidas ficam guardadas até serem apagadas por quem administra o bot.';

export default function portuguese({ command, isPicking }: Hints): Catalogue {
  const quoted = (words: string): string => `"${command(words)}"`;
  const send = (words: string): string =>
    `${isPicking ? 'Em /craps, escolha' : 'Envie'} ${quoted(words)}`;
  return {
    quoted,
    noName: '(sem nome)',
    moment: (day, clock, zone) =>
      `${WEEKDAYS[day.weekday]}, ${shortDate(day)}, às ${clock} ${zone}`,

    notACommand: () =>
      `Não entendi: os comandos são em inglês. ${send('help')} para ver a lista e as regras.`,
    notFollowed: 'Não entendi. Tente:',
    anonymousSender:
      'No modo anônimo não dá para jogar nem ter estatísticas. Envie pela sua própria conta.',
    otherDice: () =>
      `Aqui só rolam os dois dados do jogo. ${send('play')}, ou ${quoted('play 5')} para jogar cinco partidas.`,
    badCount: () =>
      `Para jogar várias partidas, informe um número inteiro, como em ${quoted('play 5')}.`,
    failures: {
      internal_error: 'Algo deu errado do nosso lado.',
      store_unavailable: 'O banco de dados não está respondendo. Tente de novo daqui a pouco.',
      stats_pending: 'Ainda estou contando um histórico bem longo. Pergunte de novo em um minuto.',
      too_many_players:
        'Há mais participantes do que consigo contar. Peça o ranking de um período mais curto.',
    },

    verdict: (name, game) =>
      ({
        'win at once': `${name} ganhou: tirou ${game.score[0]} na primeira jogada.`,
        'lose at once': `${name} perdeu: tirou ${game.score[0]} na primeira jogada.`,
        win: `${name} ganhou: repetiu o ponto (${game.goal}) na ${game.rolls.length}ª jogada.`,
        lose: `${name} perdeu: o 7 saiu antes do ponto (${game.goal}).`,
        undecided: `${name} não ganhou nem perdeu: em ${game.rolls.length} jogadas não saiu nem o ponto (${game.goal}) nem o 7.`,
      })[endingOf(game)],
    gameOfToday: (nth) => `Partida ${nth} das ${DAILY_LIMIT} que valem para o ranking hoje.`,
    pastToday: `As ${DAILY_LIMIT} de hoje já foram: esta não vale para o ranking.`,
    streak: (wins) => `${wins} vitórias seguidas!`,
    streakOfAtLeast: (wins) => `Pelo menos ${wins} vitórias seguidas!`,
    restAtOnce: () => `${send(`play ${DAILY_LIMIT}`)} para jogar o resto de uma vez.`,
    playAgainButton: 'Jogar de novo',
    playRestButton: `Completar as ${DAILY_LIMIT} de hoje`,
    severalGames: (wins, games, left) =>
      `${count(wins, 'vitória')} em ${count(games, 'partida')}${left ? `; ainda resta${left > 1 ? 'm' : ''} ${left} hoje` : ''}.`,
    bestGame: ({ goal, rolls }) =>
      `Melhor momento: repetiu o ponto (${goal}) na ${rolls.length}ª jogada.`,
    bestRun: (wins) => `Melhor momento: ${wins} vitórias seguidas.`,
    noneLeft: (time) =>
      `Você já jogou as ${DAILY_LIMIT} que valem hoje. As próximas ${DAILY_LIMIT} são liberadas ${time}.`,
    forgottenToday: 'Seu histórico foi apagado daqui hoje.',
    playTomorrow: (time) => `Amanhã você pode jogar aqui de novo: o jogo é liberado ${time}.`,
    playedBeforeForgetting: 'Você já jogou com essa mensagem antes de seu histórico ser apagado.',
    gameInDoubt: () =>
      `Talvez sua partida não tenha sido salva. Se foi, ela aparece em ${quoted('history')}.`,

    noPlace: (contest) => `${RUNNING[contest]}: ainda não está no ranking`,
    place(contest, { rank, players, wins, race, gap }) {
      const rival = {
        alone: '',
        ahead: ` e ${number(gap)} de vantagem`,
        'level at the top': ', dividindo a liderança',
        level: ', o mesmo que quem lidera',
        behind: `, a ${number(gap)} da liderança`,
      }[race];
      return `${RUNNING[contest]}, até agora: ${number(rank)}º lugar de ${number(players)}, com ${count(wins, 'vitória')}${rival}`;
    },
    nameList: (names, more) => names.join(', ') + (more ? ` e mais ${number(more)}` : ''),
    youWon: (contest, wins, tiedWith) =>
      `Você ficou em 1º lugar ${ENDED[contest]}, com ${count(wins, 'vitória')}${tiedWith && `, junto com ${tiedWith}`}!`,
    othersWon: (contest, wins, names) =>
      `Quem venceu ${ENDED[contest]}: ${names}, com ${count(wins, 'vitória')}.`,
    youTook: (rank, players) => `Você ficou em ${rank}º lugar de ${number(players)}.`,

    current: { day: 'de hoje', week: 'desta semana', month: 'deste mês', all: 'geral' },
    during: {
      day: (day) => `de ${date(day)}`,
      week: (first) => `da semana de ${date(first)}`,
      month: ({ month, year }) => `de ${MONTHS[month]} de ${year}`,
      year: ({ year }) => `de ${year}`,
      days: (first, last) => `de ${date(first)} a ${date(last)}`,
    },
    closes: (time) => `fecha ${time}`,
    closed: (time) => `fechou ${time}`,
    boardHeading: (when, limit, closing) =>
      `Ranking ${when} (valem as ${limit} primeiras partidas de cada dia${closing && `; ${closing}`}):`,
    boardRow: (name, { wins, games, winRate }) =>
      `${name}: ${count(wins, 'vitória')} em ${count(games, 'partida')} (${share(winRate, 0)})`,
    moreInPlace: (others, place) => `… e mais ${number(others)} em ${place}º lugar`,
    ownPlace: (rank, players) => `Você: ${rank}º de ${players}`,
    sharedPlace: (players, rank) => `${players} dividem o ${rank}º lugar`,
    nobodyEver: () => `O ranking ainda está vazio. ${send('play')} para começar.`,
    nobodyThen: (when, closing, others) =>
      `Não há ninguém no ranking ${when} (${closing}). Tente ${others.map(quoted).join(' ou ')}.`,
    dateAdvice: () =>
      `Informe uma data válida, com o ano primeiro, sozinha ou depois de day, week, month ou year: ${quoted('top day 2026-12-14')}. Ou informe só o primeiro e o último dia, sem horário: ${quoted('top 2026-12-19 2026-12-22')}.`,
    datesReversed: (instead) => `As datas estão invertidas. Tente ${quoted(instead)}.`,
    tooManyDays: `Um ranking cobre no máximo ${MOST_DAYS} dias.`,

    recordOf: (name) => `Estatísticas de ${name}:`,
    noGames: 'Nenhuma partida ainda.',
    record: ({ games, wins, losses, undecided, currentStreak, bestStreak }) => [
      `${count(games, 'partida')}: ${count(wins, 'vitória')}, ${count(losses, 'derrota')}, ${number(undecided)} sem resultado`,
      `Aproveitamento: ${share(wins / games)}`,
      `Vitórias seguidas: ${currentStreak} (recorde: ${bestStreak})`,
    ],
    fairness: ({ low, high }, isInside) =>
      `Faixa normal com dados não viciados: de ${share(low)} a ${share(high)} (${isInside ? 'está dentro' : 'está fora, o que acontece em até 1 de cada 20 casos'})`,
    weekStillCounting: 'Nesta semana: ainda estou contando',
    weekFailed: 'Nesta semana: não consigo mostrar o ranking',
    nobodySoCalled: () =>
      `Não achei partidas de ninguém com esse nome. Veja os nomes em ${quoted('top all')}.`,
    whichOne: 'De quem você está falando?',

    noGamesOf: (name) => `Ainda não há partidas de ${name}.`,
    latestGames: (name, games) =>
      games === 1
        ? `A última partida de ${name}:`
        : `As últimas ${games} partidas de ${name}, começando pela mais recente:`,
    latestGamesBriefly: (name) => `Partidas de ${name}, começando pela mais recente:`,
    outcomes: { win: 'vitória', lose: 'derrota', undecided: 'sem resultado' },

    odds: ({ win, lose, undecided, meanRolls }) => [
      `Vitória: ${share(win, 2)}. Derrota: ${share(lose, 2)}. Sem resultado: ${share(undecided, 2)}.`,
      `Uma partida dura em média ${meanRolls.toFixed(2).replace('.', ',')} jogadas, e no máximo ${MAX_THROWS}.`,
    ],

    linkOpens: (days) => `Quem tiver este link pode ver as partidas desta sala por ${days} dias`,
    roomIsOpen: 'Qualquer pessoa pode ver as partidas desta sala',
    linkOverheard: {
      group:
        'Todo mundo aqui veria o seu link. Envie /link pelo meu menu, que o esconde. Se você já fez isso, reinicie ou atualize o Telegram.',
      administrators: 'Quem administra o canal veria o seu link. Envie /link para mim no privado.',
    },

    privacy: (keepDays) => [
      'De cada partida ficam guardados as jogadas, o horário, a sala, seu ID e seu nome. Suas mensagens, não.',
      keeping(keepDays),
      'Quem pode ver as partidas: os membros desta sala, quem tiver um link ou uma chave dela e quem administra o bot. Se o serviço for aberto ao público, qualquer pessoa pode ver, exceto no Slack, no Discord e no Telegram.',
      `${send('forget me')} para apagar suas partidas daqui; você volta a jogar no dia seguinte. Elas ficam nos backups por até mais 35 dias.`,
    ],
    privacyBriefly: (keepDays) => [
      'Cada partida fica guardada com seu ID e seu nome, e quem tem acesso a esta sala pode ver tudo isso.',
      keeping(keepDays),
      `${send('forget me')} para apagar as suas. Elas ficam nos backups por até mais 35 dias.`,
    ],

    sendPlainly: (usage) =>
      `Isso não pode ser desfeito. Se é isso mesmo que você quer, ${isPicking ? 'escolha' : 'envie apenas'} ${quoted(usage)}.`,
    forgetQuestion:
      'Isso apaga todas as suas partidas daqui e tira você de todos os rankings. Não dá para desfazer, e você só volta a jogar aqui amanhã.',
    forgetButton: 'Apagar minhas partidas',
    forgotten: (games) => `Apaguei seu histórico daqui: ${count(games, 'partida')}.`,
    partlyForgotten: (games) =>
      `Apaguei ${count(games, 'partida')}, e pode haver mais. ${send('forget me')} de novo.`,
    nothingStored: 'Não há nada guardado sobre você aqui.',
    forgottenBefore:
      'Apaguei suas partidas quando essa mensagem chegou pela primeira vez. As que vieram depois continuam guardadas.',
    forgettingInDoubt: () => `Talvez ainda haja partidas suas aqui. ${send('forget me')} de novo.`,
    cannotForget: (id, room) =>
      `Este bot não tem uma chave que permita apagar suas partidas. Peça a quem o administra, informando seu ID (${id}) e o nome desta sala (${room}).`,

    rules:
      'Na primeira jogada, 7 ou 11 ganha e 2, 3 ou 12 perde. Qualquer outro total vira o seu ponto: para ganhar, repita esse número antes de sair um 7.',
    advice: () =>
      `${send(`play ${DAILY_LIMIT}`)} todo dia para disputar o ranking, e ${quoted('help top')} para saber mais sobre um comando.`,
    commandList: (commands) => `Comandos: ${commands}`,
    room: (room) => `Sala: ${room}`,
    usage: {
      play: {
        play: 'Jogar uma partida',
        'play 10': `Completar as ${DAILY_LIMIT} de hoje, que valem para o ranking`,
        'play 3': 'Jogar só 3 delas (ou outro número)',
      },
      history: {
        history: `Suas últimas ${DEFAULT_HISTORY} partidas`,
        'history 10': `Quantas você quiser, até ${MAX_HISTORY}`,
      },
      stats: {
        stats: 'Suas estatísticas e sua posição na semana',
        'stats Bo': 'As de outra pessoa, por nome, menção ou ID',
      },
      top: {
        top: 'O ranking desta semana',
        'top today':
          'O de hoje. Também yesterday (ontem), month (mês), year (ano) ou all (geral), e last week, last month ou last year para o período anterior',
        'top 5 today': 'Com essa quantidade de linhas',
        'top 2026-12-14': 'O da semana dessa data',
        'top 2026-12-19 2026-12-22': 'Entre duas datas',
      },
      odds: { odds: 'As probabilidades exatas' },
      link: { link: 'Um link para as suas partidas na web' },
      privacy: { privacy: 'O que fica guardado sobre você e quem pode ver' },
      forget: { 'forget me': 'Apagar suas partidas daqui para sempre' },
      help: { help: 'As regras e os comandos', 'help top': 'As formas de usar um comando' },
    },

    menu: {
      app: 'O jogo de dados craps',
      craps: 'Jogue dados (craps)',
      playTen: `Jogar as ${DAILY_LIMIT} partidas de hoje, que valem para o ranking`,
      withWords: (usage, meaning) => `${meaning} (envie /${usage})`,
      command: 'O que fazer; sem escolher nada, você joga uma partida',
      count: `Quantas partidas jogar, quantas ver no histórico (até ${MAX_HISTORY}) ou quantas linhas do ranking`,
      period: 'Qual ranking mostrar; por padrão, o desta semana',
      date: 'A data de um ranking anterior, como 2026-12-14, ou o primeiro e o último dia',
      words: 'O que vem depois do comando, como um nome depois de stats',
    },
  };
}
