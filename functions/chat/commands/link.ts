import { link as giveLink, LINK_DAYS } from '../../shared/operations/link.js';
import { perform } from '../../shared/operations/operation.js';
import { type Command, noArgument } from './command.js';

export const link: Command<null> = {
  name: 'link',
  audience: 'caller',
  parse: noArgument,
  async run({ call, message, style, scope, say }) {
    if (message.overheardBy) return { lines: [say.linkOverheard[message.overheardBy]] };
    let data = await perform(call, giveLink, scope);
    // A long player name can push the link past `maxBytes`. It then links to the room alone.
    if (data.url.length > (style.maxBytes ?? Number.POSITIVE_INFINITY)) {
      data = await perform(call, giveLink, { room: scope.room });
    }
    const meaning = data.expiresAt ? say.linkOpens(LINK_DAYS) : say.roomIsOpen;
    const address = style.link(data.url);
    return { lines: [`${meaning}:`, address], brief: [address, `${meaning}.`], data };
  },
};
