import { type Client, createClient } from '../lib/client/client.js';
import { PasslineError } from '../lib/client/passline-error.js';
import { PATIENCE } from '../lib/model/limits.js';
import { DEFAULT_ROOM } from '../lib/model/names.js';
import { claimsOf } from '../lib/model/room-key.js';
import { type TimeZone, timeZoneNamed } from '../lib/model/time-zone.js';
import { namesakeNote } from '../lib/text/namesakes.js';
import { tell } from './output.js';

const LOCAL_URL = 'http://127.0.0.1:3000';

export interface ScopeOptions {
  url?: string;
  room?: string;
  allRooms?: true;
  player?: string;
}

export function givenUrl(option: string | undefined): string | undefined {
  return option ?? (process.env.PASSLINE_URL?.trim() || undefined);
}

export function clientFor(option: string | undefined, patience = PATIENCE): Client {
  const url = givenUrl(option) ?? LOCAL_URL;
  return createClient({ url, apiKey: process.env.PASSLINE_API_KEY, patience });
}

export async function zoneOf(client: Client): Promise<TimeZone> {
  return timeZoneNamed((await client.settings()).timeZone);
}

export function roomOfKey(): string | undefined {
  return claimsOf(process.env.PASSLINE_API_KEY?.trim() ?? '')?.room;
}

/** The room that a command works in, in words. */
export function roomName(option: string | undefined): string {
  return `the room "${option?.trim().toLowerCase() ?? roomOfKey() ?? DEFAULT_ROOM}"`;
}

/** Follows the news that a player has no games. */
export const ID_ADVICE = `In a chat's room a player is an id, which "passline players --all-rooms" finds.`;

export function adviceFor(error: unknown): string {
  if (!(error instanceof PasslineError)) return '';
  if (error.code === 'unauthorized') return 'Put the right key in PASSLINE_API_KEY.';
  if (error.code !== 'unreachable') return '';
  return 'Start a service with "npx passline serve" (or "npm start" in a checkout), or check --url.';
}

/** For a player who seems to have no games: says whose shown name that is, if it is anyone's. */
export async function tellOfNamesakes({ url, room, player }: ScopeOptions): Promise<void> {
  const client = clientFor(url, 0);
  const found = player && (await client.findPlayers({ room, name: player }).catch(() => undefined));
  const note = found && namesakeNote(player.trim(), found);
  if (note) tell(note);
}
