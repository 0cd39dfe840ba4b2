import { DAILY_LIMIT } from '../../../lib/model/periods.js';
import { boardsAfterPlay } from '../../shared/operations/boards-after-play.js';
import { perform } from '../../shared/operations/operation.js';
import { playInChat } from '../../shared/operations/ten-a-day.js';
import { toCaller } from '../reply.js';
import { COUNT, type Command, type Given } from './command.js';
import { notPlayed, oneGame, placeAsData, severalGames } from './play-replies.js';

const NUMBER = /^x?(-?[\d.,]*\d)x?$/;
const THE_REST = /^(all|(the )?rest)( |$)/;
const DICE = /^\d*d[\df%]/;

/** The first word is the count if it is a number, and other words are ignored. */
function readCount({ name, words }: Given): ReturnType<Command<number | null>['parse']> {
  // To a dice bot, "roll 10" means a die of ten sides.
  if (words.some((word) => DICE.test(word) || (name === 'roll' && /\d/.test(word))))
    return { hint: (say) => say.otherDice() };
  const remark = words.join(' ');
  if (THE_REST.test(remark))
    return { argument: DAILY_LIMIT, isLoose: remark.replace(THE_REST, '') !== '' };
  const number = NUMBER.exec(words[0] ?? '')?.[1];
  if (!number) return { argument: null, isLoose: remark !== '' };
  if (!COUNT.test(number)) return { hint: (say) => say.badCount() };
  // "/play 1999" is likelier to be meant for a music bot.
  return { argument: Number(number), isLoose: words.length > 1 || Number(number) > DAILY_LIMIT };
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
