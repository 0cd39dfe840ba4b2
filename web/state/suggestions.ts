// What the Room and Player boxes offer. Each list is fetched when it opens, so none is ever old.

import { roomsByLatestPlay } from '../../lib/client/room-calls.js';
import { isName, ROOM_NAME } from '../../lib/model/names.js';
import { isWorthRetrying } from '../explain.js';
import { openList, typed, typedRoom } from './boxes.js';
import { isOperator } from './keys.js';
import { resource } from './resource.js';

/** The search waits this long for another keystroke. */
const TYPING_PAUSE_MS = 150;

export const playerSuggestions = resource(
  () => {
    const name = typed.value.player?.trim() || undefined;
    const isSound = ROOM_NAME.test(typedRoom.value) && (!name || isName(name));
    return openList.value === 'player' && isSound ? { room: typedRoom.value, name } : undefined;
  },
  async (client, query) => {
    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
    // The typed room may need a key. Its 401 is caught, or it would lock the room that is shown.
    const found = await client.findPlayers(query).catch((error) => {
      if (isWorthRetrying(error)) throw error;
    });
    return found?.players ?? [];
  },
);

export const rooms = resource(
  () => (openList.value === 'room' && isOperator.value ? {} : undefined),
  roomsByLatestPlay,
);
