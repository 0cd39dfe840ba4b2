// What the Room and Player boxes offer.
import { roomsByLatestPlay } from '../../client/room-calls.js';
import { isName, ROOM_NAME } from '../../model/names.js';
import type { Game, Room } from '../../model/types.js';
import { computed, signal } from '../libraries.js';
import { typed, typedRoom } from './boxes.js';
import { isOperator } from './keys.js';
import type { Player } from './players.js';
import { resource } from './resource.js';

/** Keys that follow each other within this time make one search. */
const TYPING_PAUSE_MS = 150;

export const openList = signal<'room' | 'player' | undefined>(undefined);

export const playerSuggestions = resource(
  () => {
    const name = typed.value.player?.trim() || undefined;
    const isSound = ROOM_NAME.test(typedRoom.value) && (!name || isName(name));
    return openList.value === 'player' && isSound ? { room: typedRoom.value, name } : undefined;
  },
  async (client, query): Promise<Player[]> => {
    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
    // The box may name a room that is shut. That is no reason to lock the one that is shown.
    const found = await client.findPlayers(query).catch(() => undefined);
    return found?.players ?? [];
  },
);

export const rooms = resource(() => (isOperator.value ? {} : undefined), roomsByLatestPlay);

/** Puts a game's room first. Listing the rooms again could take many requests, and miss it. */
export function noteRoomOf({ room, playedAt }: Game): void {
  rooms.load(async (client, _, before) => [
    { room, lastPlayedAt: playedAt },
    ...(before ?? (await roomsByLatestPlay(client))).filter((other) => other.room !== room),
  ]);
}

export const roomSuggestions = computed((): Room[] => {
  const sought = typed.value.room?.trim().toLowerCase() ?? '';
  return rooms.state.value.answer?.filter(({ room }) => room.includes(sought)) ?? [];
});
