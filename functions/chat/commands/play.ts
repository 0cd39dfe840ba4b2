import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import { boardsAfterPlay } from '../../shared/operations/boards-after-play.js';
import { perform } from '../../shared/operations/operation.js';
import { playInChat } from '../../shared/operations/ten-a-day.js';
import { toCaller } from '../reply.js';
import { COUNT, type Command, type Given } from './command.js';
import { notPlayed, oneGame, placeAsData, severalGames } from './play-replies.js';

const THE_REST = /^(all|(the )?rest)( |$)/;

/** The first word is the count if it is a number, and other words are ignored. */
function readCount({ name, words }: Given): ReturnType<Command<number | null>['parse']> {
  const remark = words.join(' ').replace(THE_REST, `${DAILY_LIMIT} `).trim();
  const [first = '', ...ignored] = remark.split(' ');
  // To a dice bot, "roll 10" means a die of ten sides.
  if (/^\d*d[\d%]/.test(first) || (name === 'roll' && words.some((word) => /\d/.test(word))))
    return { hint: (say) => say.otherDice() };
  if (!/^[-+#x×]?\d/.test(first)) return { argument: null, isLoose: first !== '' };
  const count = first.replace(/^[+#x×]|x$/, '');
  if (!COUNT.test(count)) return { hint: (say) => say.badCount() };
  // "/play 1999" is likelier to be meant for a music bot.
  return { argument: Number(count), isLoose: ignored.length > 0 || Number(count) > DAILY_LIMIT };
}

export const play: Command<number | null> = {
  name: 'play',
  aliases: ['roll', 'again'],
  audience: 'channel',
  isPersonal: true,
  parse: readCount,
  async run(turn, count) {
    const { call, scope, message } = turn;
    const asked = { ...scope, displayName: message.displayName, retryKey: message.retryKey, count };
    const played = await perform(call, playInChat, asked).catch((error) => {
      if (error.code !== 'game_deleted') throw error;
    });
    if (!played) return toCaller(turn.say.playedBeforeForgetting);
    if (typeof played === 'string') return notPlayed(turn, played);
    const showsPlaces = count !== null || played.nth === DAILY_LIMIT;
    const boards = await perform(call, boardsAfterPlay, { ...scope, ...played, showsPlaces });
    const words = (count === null ? oneGame : severalGames)(turn, played, boards);
    const { games } = played;
    return { ...words, ...placeAsData(played, boards), games, data: games.at(-1) };
  },
  afterError: (say) => say.gameInDoubt(),
};
