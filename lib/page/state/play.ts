// The Play button: what it is doing, and what becomes of its game.
import { createTransport } from '../../client/transport.js';
import { isPlatformRoom } from '../../model/names.js';
import type { Game } from '../../model/types.js';
import { batch, effect, signal } from '../libraries.js';
import { playOnce, type Seat } from './attempts.js';
import { board } from './board.js';
import { complain, typedRoom } from './boxes.js';
import { faultsOf, nameFault } from './faults.js';
import { games } from './games.js';
import { connection, keyFor, mayPlayIn, noteRefusal } from './keys.js';
import { amend, entry, go, room, view } from './navigation.js';
import { isSamePlayer } from './players.js';
import { record } from './record.js';
import { stored } from './stored.js';
import { noteRoomOf } from './suggestions.js';
import { table } from './table.js';

type Play =
  | { stage: 'idle' }
  | { stage: 'waiting' | 'overdue'; seat: Seat }
  | { stage: 'failed'; seat: Seat; error: unknown }
  /** The game came after the reader had turned to something else. */
  | { stage: 'set aside'; game: Game };

const OVERDUE_MS = 3000;
const TIMEOUT_MS = 10_000;

/** On AWS the lists run a moment behind a play. */
const INDEX_LAG_MS = 1500;

export const ownName = stored('name', '');
export const ownNameFault = signal<string | undefined>(undefined);
export const play = signal<Play>({ stage: 'idle' });

let request = new AbortController();

export function isPlaying(): boolean {
  return play.value.stage === 'waiting' || play.value.stage === 'overdue';
}

async function catchUpWith(game: Game): Promise<void> {
  noteRoomOf(game);
  const reload = async (): Promise<void> => {
    if (game.room === room.value) await Promise.all([games.load(), record.load(), board.load()]);
  };
  await reload();
  const { player = game.player } = view.value;
  const isListed = games.state.value.answer?.games.some(({ id }) => id === game.id);
  if (!isListed && isSamePlayer(player, game.player)) setTimeout(reload, INDEX_LAG_MS);
}

/** Sends the seat's game, in place of any request that is still waiting. */
export async function playIn(seat: Seat): Promise<void> {
  request.abort();
  request = new AbortController();
  const aborter = request.signal;
  const key = keyFor(seat.room);

  // The address goes to the room first, so that a reload finds an interrupted game there. The
  // game then joins that Back step.
  const isMoving = seat.room !== room.value;
  if (isMoving) go({ ...view.value, room: seat.room, game: undefined });
  const before = { entry: entry.value, game: view.value.game };

  play.value = { stage: 'waiting', seat };
  const overdue = setTimeout(() => {
    if (!aborter.aborted) play.value = { stage: 'overdue', seat };
  }, OVERDUE_MS);
  try {
    const send = createTransport({
      ...connection(key, aborter),
      timeoutMs: TIMEOUT_MS,
      retries: 1,
    });
    const game = await playOnce(send, seat, aborter);
    const isOnTable = game.id === view.value.game;
    const hasStayed = seat.room === room.value && before.game === view.value.game;
    batch(() => {
      play.value = hasStayed ? { stage: 'idle' } : { stage: 'set aside', game };
      const show = isMoving && before.entry === entry.value ? amend : go;
      if (hasStayed) show({ ...view.value, game: game.id });
    });
    // A dishonest service may answer with the game that is on the table, which then has to fail.
    if (isOnTable) table.load();
    catchUpWith(game);
  } catch (error) {
    if (aborter.aborted) return;
    play.value = { stage: 'failed', seat, error };
    noteRefusal(error, { room: seat.room, key });
  } finally {
    clearTimeout(overdue);
  }
}

function whyNotIn(name: string): string | undefined {
  if (isPlatformRoom(name)) return 'That room is played in its chat.';
  return mayPlayIn(name) ? undefined : 'Your link or key can read that room, but not play in it.';
}

export function pressPlay(): void {
  if (isPlaying()) return;
  const seat = { room: typedRoom.value, player: ownName.value.trim() || undefined };
  const roomFault = faultsOf(seat).room ?? whyNotIn(seat.room);
  ownNameFault.value = nameFault('Your name', seat.player);
  if (ownNameFault.value) document.getElementById('name')?.focus();
  else if (roomFault) complain({ room: roomFault });
  else playIn(seat);
}

// A failure belongs to the view that it happened in. An unfinished game is told of anyway.
entry.subscribe(() => {
  if (play.value.stage === 'failed') play.value = { stage: 'idle' };
});

effect(() => {
  const now = play.value;
  if (now.stage === 'set aside' && now.game.id === view.value.game) play.value = { stage: 'idle' };
});
