import { shownName } from '../../lib/model/names.js';
import { inLine } from '../../lib/text/direction.js';
import type { Call } from '../shared/http/call.js';
import { authorize } from '../shared/operations/access.js';
import type { Message, Turn } from './commands/command.js';
import { parseCommand } from './parse.js';
import { type Reply, type Style, spelt, toCaller } from './reply.js';

const NOT_A_COMMAND = 'That is not a command. Send "help" for the rules and the commands.';

function turnOf(call: Call, message: Message, chatStyle: Style): Turn {
  const { room, player } = message;
  const style = { ...chatStyle, name: (text: string) => inLine(text, chatStyle.name(text)) };
  const sender = (player && style.mention?.(player)) || style.name(shownName(message));
  return { call, message, scope: { room, player: player ?? undefined }, style, sender };
}

/** Runs the command in a message, whichever chat it came from. */
export async function answerMessage(call: Call, message: Message, style: Style): Promise<Reply> {
  await authorize(call.caller, 'enter', message);
  const turn = turnOf(call, message, style);
  const parsed = parseCommand(message.text, message.prefix);
  if (!parsed.command) return toCaller(...spelt(parsed.hint ?? NOT_A_COMMAND, style).split('\n'));

  const { command, argument } = parsed;
  if (command.isPersonal && message.player === null) {
    return toCaller('An anonymous sender cannot play or have a record. Send this as yourself.');
  }
  if (command.confirmation && message.isPicked) {
    const { question, label } = command.confirmation;
    return { ...toCaller(question), command: command.name, confirmWith: label };
  }
  return {
    command: command.name,
    audience: command.audience,
    ...(await command.run(turn, argument)),
  };
}
