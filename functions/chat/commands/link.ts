import { link as giveLink, LINK_DAYS } from '../../shared/operations/link.js';
import { perform } from '../../shared/operations/operation.js';
import { type Command, noArgument } from './command.js';

const OVERHEARD = {
  group:
    'Everyone here would see your link. Send /link from my menu, which hides it. If you did, restart or update Telegram.',
  administrators:
    "The channel's administrators would see your link. Send /link in a private chat with me.",
};

export const link: Command<null> = {
  name: 'link',
  help: 'A link to your games on the web',
  audience: 'caller',
  parse: noArgument,
  async run({ call, message, style, scope }) {
    if (message.overheardBy) return { lines: [OVERHEARD[message.overheardBy]] };
    let data = await perform(call, giveLink, scope);
    // A long player name can push the link past `maxBytes`. It then links to the room alone.
    if (data.url.length > (style.maxBytes ?? Number.POSITIVE_INFINITY)) {
      data = await perform(call, giveLink, { room: scope.room });
    }
    const meaning = data.expiresAt
      ? `Whoever has this link can read this room's games for ${LINK_DAYS} days`
      : "This room's games are open to everyone";
    const address = style.link(data.url);
    return { lines: [`${meaning}:`, address], brief: [address, `${meaning}.`], data };
  },
};
