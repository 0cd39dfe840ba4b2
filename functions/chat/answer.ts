import { NO_NAME, shownName } from '../../lib/model/names.js';
import { inLine } from '../../lib/text/direction.js';
import { catalogueIn } from '../../lib/text/languages.js';
import type { Call } from '../shared/http/call.js';
import { authorize } from '../shared/operations/access.js';
import type { Message, Turn } from './commands/command.js';
import { parseCommand } from './parse.js';
import { type Reply, type Style, toCaller } from './reply.js';

export async function turnOf(call: Call, message: Message, chatStyle: Style): Promise<Turn> {
  const { room, player, language = call.settings.chatLanguage } = message;
  const say = await catalogueIn(language, chatStyle);
  const name = (text: string): string =>
    inLine(text, chatStyle.name(text === NO_NAME ? say.noName : text));
  const style = { ...chatStyle, name };
  const sender = (player && style.mention?.(player)) || name(shownName(message));
  return { call, message, scope: { room, player: player ?? undefined }, style, say, sender };
}

export async function answerTurn(turn: Turn): Promise<Reply> {
  const { call, message, say } = turn;
  await authorize(call.caller, 'enter', message);
  const { command, argument, hint } = parseCommand(message.text, message.prefix);
  if (!command) return toCaller(...(hint?.(say) ?? say.notACommand()).split('\n'));

  if (command.isPersonal && message.player === null) return toCaller(say.anonymousSender);
  if (command.confirmation && message.isPicked) {
    const { question, label } = command.confirmation(say);
    return { ...toCaller(question), command: command.name, confirmWith: label };
  }
  return {
    command: command.name,
    audience: command.audience,
    ...(await command.run(turn, argument)),
  };
}
